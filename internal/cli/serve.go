package cli

import (
	"cmp"
	"context"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/wordladder/wordladder"
	"github.com/wordladder/wordladder/internal/server"
)

func (a *app) serve() *cobra.Command {
	var config server.Config
	var address string
	c := &cobra.Command{
		Use:     "serve",
		GroupID: forEveryone,
		Short:   "Serve the web page and the HTTP API",
		Example: `  wordladder serve
  wordladder serve --list approved.csv --addr 0.0.0.0:8080
  curl 'http://127.0.0.1:8080/api/v1/solve?begin=cold&target=warm'`,
		Long: `The list and the rules given here apply to requests that choose none. The log goes
to standard error, as JSON with --json. On Ctrl-C or SIGTERM it finishes its requests.`,
		Args: takes(0, 0),
		RunE: func(c *cobra.Command, _ []string) error {
			if config.TimeLimit <= 0 || config.MaxResults <= 0 || config.MaxHeavy <= 0 {
				return refuse("give each a value above zero", "--time-limit, --max-results and --max-heavy must be positive")
			}
			return a.runServe(c.Context(), address, config)
		},
	}
	c.Flags().StringVar(&address, "addr", "127.0.0.1:8080", "listen on `HOST:PORT`")
	c.Flags().DurationVar(&config.TimeLimit, "time-limit", server.DefaultTimeLimit, "stop a request's work after `TIME`")
	c.Flags().IntVar(&config.MaxResults, "max-results", server.DefaultMaxResults, "give a request at most `N` ladders, puzzles or turns")
	c.Flags().IntVar(&config.MaxHeavy, "max-heavy", server.DefaultMaxHeavy(), "work on at most `N` heavy requests at once")
	return a.withList(c)
}

func (a *app) runServe(ctx context.Context, address string, config server.Config) error {
	list, err := a.loadWhole(ctx) // a built-in one too, so that bad rules fail now
	if err != nil {
		return err
	}
	config.Dict, config.Options, config.Avoid = a.lists.dict, a.lists.options, a.lists.avoid
	if !a.lists.isBuiltIn() {
		a.progress.working("Building the graph")
		if err := list.Prepare(ctx); err != nil {
			return err
		}
		a.progress.stop()
		config.List, config.ListName = list, filepath.Base(a.lists.name())
	}
	config.Log = slog.New(slog.NewTextHandler(a.stderr, nil))
	if a.json {
		config.Log = slog.New(slog.NewJSONHandler(a.stderr, nil))
	}

	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends it at once
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return &wordladder.InputError{Cause: err.Error(), Hint: "choose another, as in --addr 127.0.0.1:8081", Err: err}
	}
	url := "http://" + listener.Addr().String() + "/"
	if a.json {
		err = a.printJSON(map[string]string{"url": url})
	} else {
		a.println(a.lang.Sprintf("Open %s in a browser. Ctrl-C stops the server.", "브라우저에서 %s 주소를 여세요. 서버를 멈추려면 Ctrl-C를 누르세요.", url))
	}
	if err := cmp.Or(err, a.out.Flush()); err != nil {
		return err
	}
	return server.Serve(ctx, listener, config)
}
