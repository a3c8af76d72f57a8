package graph

// HashMask lets the tests force collisions.
var HashMask = &hashMask
