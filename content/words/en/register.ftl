### Choosing pupils from a class.

all-here = Everyone
none-here = Nobody
