// Command load builds wordladder, serves it on a free loopback port, and measures
// it: first under steady load, and then under the worst inputs that its limits
// allow. It exits with 1 if the server misses a target.
//
//	go run -C bench ./load
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"regexp"
	"time"
)

func main() {
	steadyFor := flag.Duration("steady", time.Minute, "how long the steady load lasts; 0 skips it")
	only := flag.String("worst", ".", "send the worst inputs whose names match this `pattern`; \"\" skips them")
	copies := flag.Int("copies", 12, "how many clients send each worst input at once")
	limit := flag.Duration("time-limit", 5*time.Second, "the server's; a short one shows work that is slow to stop")
	flag.Parse()
	if err := run(*steadyFor, *limit, *only, *copies); err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func run(steadyFor, limit time.Duration, only string, copies int) (err error) {
	pattern, err := regexp.Compile(only)
	if err != nil {
		return err
	}
	s, err := startServer(limit)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.stop()) }()
	if steadyFor > 0 {
		err = steady(s, steadyFor)
	}
	if only != "" {
		err = errors.Join(err, worst(s, pattern, copies))
	}
	return err
}
