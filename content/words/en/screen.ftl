### The controls that every page for a projector has.

controls = Projector controls
leave = Leave the projector
back = Back
full-screen = Full screen
leave-full-screen = Leave full screen
