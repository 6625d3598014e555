package drive

import "os/exec"

// SSH runs the system's OpenSSH client, as one who has never used it before. It takes
// the host's key on trust, and reads no configuration and no key of this user's.
func (p Program) SSH(o Options, args ...string) (*Process, error) {
	path, err := exec.LookPath("ssh")
	if err != nil {
		return nil, err
	}
	fresh := []string{
		"-F", "none", "-o", "UserKnownHostsFile=known_hosts", "-o", "StrictHostKeyChecking=accept-new",
		"-o", "IdentityFile=none", "-o", "SendEnv=LANG",
	}
	return p.run(path, o, append(fresh, args...))
}
