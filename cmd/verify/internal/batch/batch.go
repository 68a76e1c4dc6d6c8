// Package batch turns a command line's sources into one stream of replays.
package batch

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"strings"

	"github.com/snakeproof/snakeproof/cmd/verify/internal/remote"
	"github.com/snakeproof/snakeproof/replay"
)

// Stdin is the source that stands for standard input.
const Stdin = "-"

// Items streams the replays of files, folders, runs' ids or addresses and [Stdin], in
// order. Each source yields at least one item, if only to say what is wrong with it.
func Items(sources []string, stdin io.Reader) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		r := reader{yield: yield}
		for _, source := range sources {
			var more bool
			switch {
			case source == Stdin:
				more = r.stream(source, stdin)
			case isRemote(source):
				more = r.emit(Item{Source: source, remote: true})
			default:
				more = r.path(source)
			}
			if !more {
				return
			}
		}
	}
}

// isRemote reports whether a source is a run's address, or an id that is no file's name.
func isRemote(source string) bool {
	if remote.IsID(source) {
		_, err := os.Lstat(source)
		return errors.Is(err, fs.ErrNotExist)
	}
	return remote.IsURL(source)
}

// Size returns the bytes that the sources hold, for [Item.Offset] to be measured
// against, or 0 if that cannot be known without reading them.
func Size(ctx context.Context, sources []string) (size int64) {
	for _, source := range sources {
		if source == Stdin || isRemote(source) {
			return 0
		}
		for path, err := range files(source) {
			if ctx.Err() != nil {
				return 0
			}
			if info, statErr := os.Stat(path); err == nil && statErr == nil {
				if !info.Mode().IsRegular() {
					return 0
				}
				size += info.Size()
			}
		}
	}
	return size
}

// reader's methods report whether the consumer wants more.
type reader struct {
	yield  func(Item) bool
	offset int64
}

func (r *reader) emit(item Item) bool {
	item.Offset = r.offset
	return r.yield(item)
}

func (r *reader) path(root string) bool {
	empty := true
	for path, err := range files(root) {
		empty = false
		if err != nil && !r.fail(path, err) || err == nil && !r.file(path) {
			return false
		}
	}
	return !empty || r.fail(root, errors.New("the folder has no replay in it"))
}

func (r *reader) file(path string) bool {
	f, err := os.Open(path)
	if err != nil {
		return r.fail(path, err)
	}
	defer f.Close()
	return r.stream(path, f)
}

func (r *reader) stream(source string, from io.Reader) bool {
	empty := true
	for document, err := range replay.Split(countingReader{from, &r.offset}) {
		if err != nil {
			return r.fail(source, err)
		}
		empty = false
		if !r.emit(Item{Source: source, Document: document}) {
			return false
		}
	}
	return !empty || r.fail(source, errors.New("the array has no replay in it"))
}

func (r *reader) fail(source string, err error) bool {
	return r.emit(Item{Source: source, err: Cause(source, err)})
}

// Cause returns why a file cannot be read, without repeating its name.
func Cause(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		if strings.Contains(path, "/runs/") {
			return errors.New("no such file or folder; a run's address must begin with http:// or https://")
		}
		return errors.New("no such file or folder")
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

type countingReader struct {
	io.Reader
	count *int64
}

func (r countingReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	*r.count += int64(n)
	return n, err
}
