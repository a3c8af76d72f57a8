// Command wordladder finds the fewest one-letter changes between two words.
package main

import (
	"context"
	"os"

	"github.com/wordladder/wordladder/internal/cli"
)

func main() {
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
