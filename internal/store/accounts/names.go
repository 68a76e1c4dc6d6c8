package accounts

import (
	"strings"
	"unicode/utf8"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/names"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

var errNameTaken = model.Refuse(model.NameTaken,
	"another player has this name, or one that looks the same: choose another")

// skeletonIsFree is true if no player has the skeleton $1. The unique index decides between two who take it
// at once, but cannot do all of this: names that were registered before look-alikes were refused may share one.
const skeletonIsFree = `NOT EXISTS (SELECT FROM players WHERE name_skeleton = $1)`

// isNameClash reports whether err is from the unique index on either the folded name or its skeleton.
func isNameClash(err error) bool { return store.Violates(err, "_name_") }

func cleanName(given string) (string, error) {
	name, err := names.Clean(given)
	if err != nil {
		return "", model.Refuse(model.InvalidName, "%v", err)
	}
	return name, nil
}

// CleanName returns a player's name as it will be shown, or refuses it.
func (a *Accounts) CleanName(given string) (string, error) {
	name, err := cleanName(given)
	if err == nil && a.blocked.Blocks(name) {
		return "", model.Refuse(model.InvalidName, "this name is not allowed here: choose another")
	}
	return name, err
}

// Rename gives a player a name from [Accounts.CleanName].
func Rename(tx *store.Tx, player int64, name string) error {
	renamed, err := tx.Exec(`
		UPDATE players SET name_skeleton = $1, name = $2, name_key = $3,
			name_waiver = CASE WHEN name_skeleton = $1 THEN name_waiver ELSE 0 END
		WHERE seq = $4 AND (name_skeleton = $1 OR `+skeletonIsFree+`)`,
		names.Skeleton(name), name, names.Fold(name), player)
	if isNameClash(err) || (err == nil && renamed == 0) {
		return errNameTaken
	}
	return err
}

// LackSkeletons reports whether [AddSkeletons] has work to do.
func LackSkeletons(tx *store.Tx) (lack bool, err error) {
	err = tx.Row(`SELECT EXISTS (SELECT FROM players WHERE name_skeleton IS NULL)`).Scan(&lack)
	return lack, err
}

// AddSkeletons works out the skeletons that up to limit names lack after a migration, and returns how many.
// Such a name may look like another player's, so it gets a waiver from the unique index.
func AddSkeletons(tx *store.Tx, limit int) (int, error) {
	players, err := query(tx, `WHERE p.name_skeleton IS NULL LIMIT $1 FOR NO KEY UPDATE SKIP LOCKED`, limit)
	if len(players) > 0 {
		// The second condition on p.seq has the planner look the players up, and not scan them all for the join.
		tx.Queue(`
			UPDATE players p SET name_skeleton = s.skeleton, name_waiver = p.seq
			FROM unnest($1::bigint[], $2::text[]) AS s (seq, skeleton)
			WHERE p.seq = s.seq AND p.seq = ANY ($1)`,
			xslices.Map(players, func(p model.Player) int64 { return p.Seq }),
			xslices.Map(players, func(p model.Player) string { return names.Skeleton(p.Name) }))
	}
	return len(players), err
}

const searchList paging.List = 'p'

// Search returns a page of the players whose names begin with a text, regardless of case.
// An exact match sorts first.
func Search(tx *store.Tx, start string, page paging.Request) (none paging.Page[model.Player], err error) {
	if err := model.CheckText("name", start, 4*names.MaxLength); err != nil {
		return none, err
	}
	start = names.Fold(strings.Join(strings.Fields(start), " "))
	var passed string
	if page.Cursor != "" {
		passed, err = searchList.ParseText(page.Cursor)
		isText := utf8.ValidString(passed) && !strings.ContainsRune(passed, 0)
		if err != nil || !isText || !strings.HasPrefix(passed, start) {
			return none, paging.ErrBadCursor
		}
	}
	players, err := query(tx, `
		WHERE p.name_key >= $1 AND p.name_key < $2 AND p.name_key > $3 AND NOT p.deleted
		ORDER BY p.name_key LIMIT $4`,
		start, start+string(utf8.MaxRune), passed, page.Size()+1)
	cursorAfter := func(p model.Player) string { return searchList.TextCursor(names.Fold(p.Name)) }
	return paging.Cut(page, players, cursorAfter), err
}
