### Who is signed in to the club on this device.

you-are = You are <name>{ $name }</name>.
not-you =
    Not <name>{ $name }</name>? Sign in before you learn or play, or your work will
    be kept as theirs.
sign-out = Sign out
sign-out-question = Sign out?
sign-out-warning =
    You will need your recovery code to come back in. If you have lost it,
    first make a new one in the club, under “Your account”.
sign-out-yes = Yes, sign out
