package postgres

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"

	"golang.org/x/sys/windows"
)

// account is always the user's own on Windows.
type account struct{}

// takeFolder closes the folder, and all that is in it, to everyone but the user and the system.
// Without a list of its own, a folder outside the user's profile is open to every local user.
func takeFolder(folder string) (account, error) {
	user, err := windows.GetCurrentProcessToken().GetTokenUser()
	if err != nil {
		return account{}, err
	}
	// P inherits nothing from above. Each entry allows (A) full access (FA), and files and folders inherit it (OICI).
	descriptor, err := windows.SecurityDescriptorFromString(
		"D:P(A;OICI;FA;;;SY)(A;OICI;FA;;;" + user.User.Sid.String() + ")")
	if err != nil {
		return account{}, err
	}
	list, _, err := descriptor.DACL()
	if err == nil {
		err = windows.SetNamedSecurityInfo(folder, windows.SE_FILE_OBJECT,
			windows.DACL_SECURITY_INFORMATION|windows.PROTECTED_DACL_SECURITY_INFORMATION, nil, nil, list, nil)
	}
	if err != nil {
		return account{}, fmt.Errorf("closing %s to other users: %w; choose a folder of your own on an NTFS drive",
			folder, err)
	}
	return account{}, nil
}

// restrictData has nothing to do, since the data inherits the access list of its folder.
func (*cluster) restrictData() error { return nil }

func (account) processAttributes() *syscall.SysProcAttr {
	// In a group of its own, Postgres is spared the Ctrl-C that starts our shutdown.
	attributes := &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
	stopWithParent(attributes)
	return attributes
}

// tryLock has no inherited lock to go by, so it asks whether a server still answers.
func tryLock(folder *os.File) (bool, error) {
	return address{socketDir: folder.Name()}.dial() != nil, nil
}

// syncFolder does nothing, since Windows cannot sync a folder.
func syncFolder(*os.File) error { return nil }

func interrupt(cmd *exec.Cmd) error {
	pgCtl := filepath.Join(filepath.Dir(cmd.Path), "pg_ctl")
	return command(context.Background(), account{}, pgCtl, "kill", "INT", strconv.Itoa(cmd.Process.Pid)).Run()
}
