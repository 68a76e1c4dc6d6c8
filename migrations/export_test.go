package migrations

// The tests are in a package of their own, because pgtest imports this one.
var (
	ApplyFiles = apply
	Files      = files
)
