// Package mishaps tests that what Schloorp keeps outlasts a kill or a full disk at any moment.
package mishaps
