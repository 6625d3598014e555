package app

import (
	"context"
	"errors"
	"io"
)

func diagnose(context.Context, io.Writer, string) error {
	return errors.New("doctor is not in this build yet")
}
