### Choosing pupils from a class.

all-here = Everyone
none-here = Nobody
who-for = Pupils: { $count } of { $of }
whose-pages = Whose pages?
