package app

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/recordings"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/sim/ogre/book"
)

// Book prints somebody's book of the Deeps: with no name, the user's own.
func (a *App) Book(name string, asJSON bool) error {
	if err := a.begin(); err != nil {
		return err
	}
	a.settle()
	if err := a.await("", func(ctx context.Context) error { return recordings.CompleteBooks(ctx, a.store) }); errors.Is(err, context.Canceled) {
		return nil
	} else if err != nil {
		a.note("Your earlier runs are not all in the book: " + err.Error() + ".")
	}
	name = a.name(name)
	runs, err := a.store.Book(name)
	if err != nil {
		return err
	}
	if asJSON {
		return json.NewEncoder(a.Stdout).Encode(runs.Totals(name, store.Today(time.Now())))
	}
	if others := a.store.BookOwners(); len(runs) == 0 && len(others) > 0 {
		a.note(fmt.Sprintf("%s has no runs yet. Those who have, for --name: %s.", name, strings.Join(others, ", ")))
	}
	return printBook(a.Stdout, runs.Pages(name, store.Today(time.Now())))
}

func printBook(w io.Writer, pages book.Pages) error {
	fmt.Fprintf(w, "%s's book of the Deeps: %s\n", pages.Owner, strings.Join(pages.Summary, ", "))
	for _, c := range pages.Chapters {
		fmt.Fprintf(w, "\n%s, %d of %d\n", c.Title, c.Have, c.Of)
		var rows [][]string
		for _, row := range c.Rows {
			rows = append(rows, []string{map[bool]string{true: "  * ", false: "    "}[row.Done] + row.Name, row.Note, row.Text})
		}
		if err := printColumns(w, rows); err != nil {
			return err
		}
	}
	if len(pages.Next) == 0 {
		return nil
	}
	_, err := fmt.Fprintf(w, "\nWithin reach\n    %s\n", strings.Join(pages.Next, "\n    "))
	return err
}

// completeBooks enters earlier runs while the program goes on, until it is stopped.
func (a *App) completeBooks() (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var job sync.WaitGroup
	job.Go(func() { _ = recordings.CompleteBooks(ctx, a.store) }) // The book's page tries again, and says why not.
	return func() {
		cancel()
		job.Wait()
	}
}

func (m *menus) book(ctx context.Context, whole bool) (book.Pages, error) {
	if whole {
		_ = recordings.CompleteBooks(ctx, m.app.store) // Reading the book says if it is damaged.
	}
	name := m.app.name(m.opts.Name)
	runs, err := m.app.store.Book(name)
	pages := runs.Pages(name, store.Today(time.Now()))
	if err != nil {
		pages.Headline, pages.Summary, pages.Next = "It can't be read", []string{"It can't be read."}, nil
	}
	return pages, err
}
