package server

import (
	"context"
	"net/http"
	"time"
)

// A gate bounds how many requests do something at once. A few more may wait a
// moment, so that a page's own requests do not turn each other away.
type gate struct{ inside, admitted chan struct{} }

const (
	waitersPerPlace = 4
	longestWait     = time.Second
)

var errBusy = &problem{Status: http.StatusServiceUnavailable, Detail: "the server is busy with heavy work", Hint: "try again in a moment"}

func newGate(places int) *gate {
	return &gate{make(chan struct{}, places), make(chan struct{}, places*(1+waitersPerPlace))}
}

// enter takes a place, which the caller must leave, or returns errBusy.
func (g *gate) enter(ctx context.Context) error {
	select {
	case g.admitted <- struct{}{}:
	default:
		return errBusy
	}
	select {
	case g.inside <- struct{}{}:
		return nil
	case <-time.After(longestWait):
	case <-ctx.Done():
	}
	<-g.admitted
	return errBusy
}

func (g *gate) leave() {
	<-g.inside
	<-g.admitted
}
