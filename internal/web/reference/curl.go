package reference

import (
	"net/http"
	"net/url"
	"path"
	"strings"
)

// Curl returns a command for a POSIX shell that calls the operation on the service at base, with the
// file's examples. Tokens and ids, which only the reader can know, are variables such as $RUN_ID.
func (op *Operation) Curl(base string) string {
	first := "curl "
	if op.Method != http.MethodGet {
		first += "-X " + op.Method + " "
	}
	lines := []string{first + `"` + EscapeForShell(base) + op.exampleTarget() + `"`}
	if callers := op.Callers(); len(callers) > 0 {
		lines = append(lines, `-H "Authorization: Bearer $`+strings.ToUpper(callers[0])+`_TOKEN"`)
	}
	if op.RequestBody != nil {
		content := op.RequestBody.Content[0]
		body := strings.ReplaceAll(plain(content.Value.example()), "'", `'\''`)
		lines = append(lines, `-H "Content-Type: `+content.Name+`"`, "-d '"+body+"'")
	}
	if answer := op.Answer(); answer.MediaType != "" && answer.Body == "" {
		lines = append(lines, "--remote-name")
	}
	return strings.Join(lines, " \\\n  ")
}

var shellEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "$", `\$`, "`", "\\`")

// EscapeForShell makes text stand for itself between double quotes, where [Operation.Curl] puts the URL.
func EscapeForShell(text string) string { return shellEscapes.Replace(text) }

// exampleTarget fills in the path, and adds the query parameters that are required or that have an
// example written for this operation. Shared parameters' examples may exclude one another.
func (op *Operation) exampleTarget() string {
	target, query := op.Path, url.Values{}
	for _, p := range op.Parameters {
		placeholder := "{" + p.Name + "}"
		switch {
		case p.In == "path" && p.Name == "id":
			collection, _, _ := strings.Cut(op.Path, "/"+placeholder)
			variable := "$" + strings.ToUpper(strings.TrimSuffix(path.Base(collection), "s")) + "_ID"
			target = strings.Replace(target, placeholder, variable, 1)
		case p.In == "path":
			target = strings.Replace(target, placeholder, EscapeForShell(p.example()), 1)
		case p.In == "query" && (p.Required || p.Ref == "" && p.Example != nil):
			query.Set(p.Name, p.example())
		}
	}
	if len(query) > 0 {
		target += "?" + query.Encode()
	}
	return target
}

// Sample is the parameter's own example. It is empty if there is none.
func (p Parameter) Sample() string { return plain(p.Example) }

func (p Parameter) example() string {
	return plain(media{Schema: p.Schema, Example: p.Example}.example())
}
