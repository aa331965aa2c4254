package postgres

import (
	"errors"
	"fmt"
	"net"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// Address is where a database is, and how to get in. It prints with no password.
type Address struct{ config *pgxpool.Config }

// ParseURL reads a postgres:// URL, which libpq's variables and password file
// may complete. No error quotes it.
func ParseURL(url string) (Address, error) {
	scheme, rest, _ := strings.Cut(strings.TrimSpace(url), "://")
	if scheme = strings.ToLower(scheme); scheme != "postgres" && scheme != "postgresql" {
		return Address{}, errors.New("it must be a URL, as in postgres://USER@HOST/DATABASE")
	}
	// Part of such a password would pass for the host or the database, which errors name.
	if at := strings.LastIndexByte(rest, '@'); at >= 0 && strings.ContainsAny(rest[:at], "@/?") {
		return Address{}, errors.New("its password, or another part, needs escapes: write @ as %40, / as %2F, ? as %3F and % as %25")
	}
	config, err := pgxpool.ParseConfig("postgres://" + rest)
	if invalid, ok := errors.AsType[*pgconn.ParseConfigError](err); ok {
		return Address{}, withoutURL(*invalid)
	}
	return Address{config}, err
}

func withoutURL(invalid pgconn.ParseConfigError) error {
	invalid.ConnString = ""
	cause := strings.TrimPrefix(invalid.Error(), "cannot parse ``: ")
	if strings.HasPrefix(cause, "failed to parse as URL") { // what follows may quote any part
		cause = "it is not a valid URL: write % as %25, a space as %20, and in a parameter & as %26 and = as %3D"
	}
	return errors.New(cause)
}

func (a Address) String() string {
	c := a.config.ConnConfig
	return fmt.Sprintf("postgres://%s@%s/%s", c.User, net.JoinHostPort(c.Host, strconv.Itoa(int(c.Port))), c.Database)
}
