package search

// LandmarksFrom lets the tests take bearings on small graphs.
var LandmarksFrom = &landmarksFrom
