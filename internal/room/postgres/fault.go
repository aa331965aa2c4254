package postgres

import (
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/inarow/inarow/internal/room/keeper"
)

// summaries are by SQLSTATE.
var summaries = map[string]string{
	"25006": "the database is read-only",
	"28000": "the database refuses the server's login",
	"28P01": "the database refuses the server's login",
	"3D000": "the database does not exist",
	"42501": "the server lacks a right in its database",
	"53100": "the database's disk is full",
	"53300": "the database has too many connections",
	"57P03": "the database is starting or stopping",
}

// explain makes a [keeper.Fault] of an error, and leaves nil alone.
func (a Address) explain(err error) error {
	if err == nil {
		return nil
	}
	fault := *keeper.FaultOf(err)
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok && summaries[refusal.Code] != "" {
		fault.Summary, err = summaries[refusal.Code], refusal
	} else if failure, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		fault.Summary, err = "the server can't reach its database", firstTry(failure.Unwrap())
	}
	fault.Err = fmt.Errorf("%s: %w", a, err)
	return &fault
}

// firstTry drops the later tries at a connection: with TLS and without, each fails alike.
func firstTry(err error) error {
	if tries, ok := err.(interface{ Unwrap() []error }); ok {
		return tries.Unwrap()[0]
	}
	return err
}
