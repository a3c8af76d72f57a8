package search

// LandmarksFrom lets the tests take bearings on small graphs.
var LandmarksFrom = &landmarksFrom

// MostPartners lets the tests choose between flocks and searches by pairs.
var MostPartners = &mostPartners
