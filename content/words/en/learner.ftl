# A learner who has given no name.
unnamed = Me
# Whoever has the device once a member has signed out.
guest = Guest
# Their picture. It is also the name of a learner who has given none.
animal = { $picture ->
   *[fox] Fox
    [owl] Owl
    [rabbit] Rabbit
    [frog] Frog
    [hedgehog] Hedgehog
    [bee] Bee
    [cat] Cat
    [ladybird] Ladybird
    [mouse] Mouse
    [duck] Duck
    [badger] Badger
    [snail] Snail
}
