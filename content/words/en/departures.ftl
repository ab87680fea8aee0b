### What a teacher is told of a pupil who goes.

flag = A pupil in { $name } has gone, or asks to be deleted.
see-who = See who
asks = { $name } asks you to delete their account.
decline = Keep { $name }
confirm =
    .label = Delete { $name }
    .title = Delete { $name }’s account?
    .warning =
        Their card stops working, a game in play is resigned, and the club deletes
        their work. The class’s results stay, without their name. This cannot be
        undone.
    .action = Delete for good
left = { $names ->
    [one] { LIST($names) } has deleted their own account.
   *[other] { LIST($names) } have deleted their own accounts.
}
removed = { $names ->
    [one] A teacher has deleted the account of { LIST($names) }.
   *[other] A teacher has deleted the accounts of { LIST($names) }.
}
results-stay = Their results stay, under “Former member”.
dismiss = Dismiss
