package backup

import "testing"

func TestLibpqGetsOnlyWhatItKnowsAndNoPassword(t *testing.T) {
	for _, test := range [][2]string{
		{
			"postgres://adder:secret@db1:1,db2:2/snakes?pool_max_conns=4&sslmode=require&search_path=x",
			"postgres://adder@db1:1,db2:2/snakes?sslmode=require",
		},
		{
			"postgresql://adder@[::1]:1/snakes?password=secret",
			"postgresql://adder@[::1]:1/snakes",
		},
		{
			"postgres://adder@/snakes?host=%2Fa%20b&options=endpoint%3Dx",
			"postgres://adder@/snakes?host=%2Fa%20b&options=endpoint%3Dx",
		},
		{
			`host=db password = 'se cr\'et' dbname='two words' pool_max_conns=4`,
			"host=db dbname='two words'",
		},
	} {
		given, want := test[0], test[1]
		if got, err := forLibpq(given); err != nil || got != want {
			t.Errorf("%s gives %s, %v; want %s", given, got, err, want)
		}
	}
}
