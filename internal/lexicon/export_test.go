package lexicon

// SpreadFrom lets the tests sort small lists as large ones are sorted.
var SpreadFrom = &spreadFrom
