package main

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/batch"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/console"
	"github.com/snakeproof/snakeproof/internal/publiclog/checkpoint"
	"github.com/snakeproof/snakeproof/internal/publiclog/logclient"
)

// trust is what the user already knows of a log.
type trust struct {
	Key   string `placeholder:"KEY" help:"The log's verifier key. By default, the state's or else the service's."`
	State string `placeholder:"FILE" help:"A file that keeps the key and the last checkpoint between runs."`
}

// state is the content of a state file.
type state struct {
	Key        string `json:"key"`
	Checkpoint string `json:"checkpoint"`
}

func parseState(text []byte) (key checkpoint.Key, latest checkpoint.Checkpoint, err error) {
	var s state
	text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	if err != nil || json.Unmarshal(text, &s) != nil {
		return key, latest, errors.New("it is not JSON with a key and a checkpoint")
	}
	if key, err = checkpoint.ParseKey(s.Key); err == nil {
		latest, err = key.Open([]byte(s.Checkpoint))
	}
	return key, latest, err
}

// follower returns a reader of the whole log that holds it to what is known.
func (t trust) follower(service *client.Client) (log *logclient.Follower, err error) {
	log = &logclient.Follower{Service: service}
	if t.State != "" {
		text, err := readSmallFile(t.State)
		if err != nil && !errors.Is(err, os.ErrNotExist) {
			return nil, fmt.Errorf("--state: %s: %w", t.State, batch.Cause(t.State, err))
		}
		if len(text) > 0 {
			if log.Key, log.Latest, err = parseState(text); err != nil {
				return nil, fmt.Errorf("--state: %s is damaged or is not a state file, and was left as it is: %w", t.State, err)
			}
		}
	}
	if t.Key != "" {
		if log.Key, err = checkpoint.ParseKey(t.Key); err != nil {
			return nil, fmt.Errorf("--key: %w", err)
		}
	}
	return log, nil
}

func (t trust) save(log *logclient.Follower) error {
	if t.State == "" {
		return nil
	}
	latest := state{Key: log.Key.Named(log.Latest.Origin), Checkpoint: string(log.Latest.Note)}
	text, err := json.MarshalIndent(latest, "", "  ")
	if err == nil {
		err = replaceFile(t.State, append(text, '\n'))
	}
	if err != nil {
		return fmt.Errorf("--state: %s could not be saved: %w", t.State, err)
	}
	return nil
}

// reportUnsound says what is wrong with a log, and saves any proof of it. The state stays as it was.
func (t trust) reportUnsound(out io.Writer, fault error) (saved []string) {
	fmt.Fprintf(out, "the log is unsound: %s\n", console.Escape(fault.Error()))
	saved, err := t.saveProof(fault)
	for _, path := range saved {
		fmt.Fprintf(out, "  saved as proof: %s\n", console.Escape(path))
	}
	if err != nil {
		fmt.Fprintf(out, "  warning: the proof could not be saved: %s\n", console.Escape(err.Error()))
	}
	if len(saved) > 0 && t.State != "" {
		fmt.Fprintln(out, "  If the operator has explained this and you accept it, go on with a new state file.")
	}
	return saved
}

// saveProof writes the signed checkpoints that disagree beside the state, under names that no other checkpoint has.
func (t trust) saveProof(fault error) (paths []string, err error) {
	unsound, ok := errors.AsType[*logclient.UnsoundError](fault)
	if !ok {
		return nil, nil
	}
	base := t.State
	if base == "" {
		base = "snakeproof"
	}
	for _, c := range unsound.Proof {
		hash := sha256.Sum256(c.Note)
		path := fmt.Sprintf("%s.%d-%x.checkpoint", base, c.N, hash[:4])
		if err := replaceFile(path, c.Note); err != nil {
			return paths, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}

// maxSmallFileBytes is far more than any receipt or state, and keeps a wrong file from being read whole.
const maxSmallFileBytes = 64 << 10

func readSmallFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, maxSmallFileBytes))
}

// replaceFile leaves either the old content or the whole new one.
func replaceFile(path string, content []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return errors.New("it is not an ordinary file")
	}
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(content)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
