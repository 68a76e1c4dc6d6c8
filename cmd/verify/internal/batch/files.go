package batch

import (
	"errors"
	"io/fs"
	"iter"
	"os"
	"slices"
	"strings"
)

// files yields root if it is not a folder, and otherwise the files below it in
// name order. Unlike filepath.WalkDir it follows links, so that none is passed over.
func files(root string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) { walk(root, nil, yield) }
}

func walk(path string, ancestors []fs.FileInfo, yield func(string, error) bool) bool {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return yield(path, err)
	case info.Mode().IsRegular(), !info.IsDir() && ancestors == nil:
		return yield(path, nil)
	case !info.IsDir(): // a pipe that nobody named could block for ever
		return yield(path, errors.New("not a regular file"))
	case slices.ContainsFunc(ancestors, func(a fs.FileInfo) bool { return os.SameFile(a, info) }):
		return true // a link to a folder that is being read
	}

	entries, err := os.ReadDir(path)
	if err != nil {
		return yield(path, err)
	}
	// filepath.Join would clean the path, and so misread "link/..".
	if !os.IsPathSeparator(path[len(path)-1]) {
		path += string(os.PathSeparator)
	}
	for _, entry := range entries {
		switch {
		case isSystemFile(entry.Name()):
		case entry.Type().IsRegular(): // spares a Stat
			if !yield(path+entry.Name(), nil) {
				return false
			}
		case !walk(path+entry.Name(), append(ancestors, info), yield):
			return false
		}
	}
	return true
}

// isSystemFile reports whether a name is one that tools leave in folders, unseen by their owner.
func isSystemFile(name string) bool {
	return strings.HasPrefix(name, ".") || name == "__MACOSX" || name == "Thumbs.db" || name == "desktop.ini"
}
