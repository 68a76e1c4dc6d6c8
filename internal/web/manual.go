package web

import (
	"bytes"
	"cmp"
	"html/template"
	"io/fs"
	"net/url"
	"path"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/snakeproof/snakeproof/docs"
	vectors "github.com/snakeproof/snakeproof/replay/testdata"
)

// markdownFormat leaves out raw HTML. It aligns cells by attribute, since the pages' policy forbids inline styles.
var markdownFormat = goldmark.New(
	goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))),
	goldmark.WithParserOptions(parser.WithAutoHeadingID()),
)

// markdown is text from the manual, with links that are relative to the docs folder.
type markdown []byte

// manualPage shows a page of the manual, by default its first.
func manualPage(v visit) (view, error) {
	name := cmp.Or(v.PathValue("name"), "integrating")
	source, err := docs.Files.ReadFile(strings.TrimSuffix(name, ".md") + ".md")
	if err != nil {
		return missingPage(v)
	}
	return view{template: "manual", data: markdown(source)}, nil
}

// Title is the text of the first line, which is a heading.
func (m markdown) Title() string {
	line, _, _ := bytes.Cut(m, []byte("\n"))
	return strings.Trim(string(line), "# \r")
}

// between returns the sections from one heading up to another.
func (m markdown) between(first, end string) markdown {
	before, _, _ := bytes.Cut(m, []byte("\n## "+end))
	return before[max(0, bytes.Index(before, []byte("\n## "+first))):]
}

// HTML renders the text for a service under root. A link to a file that is not served becomes plain text.
func (m markdown) HTML(root prefix) (template.HTML, error) {
	document := markdownFormat.Parser().Parse(text.NewReader(m))
	for _, link := range linksIn(document) {
		if address, served := servedAddress(string(link.Destination), root); served {
			link.Destination = []byte(address)
		} else {
			unwrap(link)
		}
	}
	var html strings.Builder
	err := markdownFormat.Renderer().Render(&html, m, document)
	return template.HTML(html.String()), err
}

func linksIn(node ast.Node) []*ast.Link {
	if link, ok := node.(*ast.Link); ok {
		return []*ast.Link{link}
	}
	var links []*ast.Link
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		links = append(links, linksIn(child)...)
	}
	return links
}

// unwrap replaces a node with its children.
func unwrap(node ast.Node) {
	parent := node.Parent()
	for node.HasChildren() {
		parent.InsertBefore(parent, node, node.FirstChild())
	}
	parent.RemoveChild(parent, node)
}

// servedAddress turns a link of the manual into one that works on the service, if there is one.
func servedAddress(link string, root prefix) (address string, served bool) {
	target, err := url.Parse(link)
	if err != nil {
		return "", false
	}
	folder, file := path.Split(target.Path)
	switch {
	case target.IsAbs() || target.Path == "":
		return link, true
	case holds(docs.Files, target.Path):
		target.Path = "/docs/" + strings.TrimSuffix(file, ".md")
	case folder == "../replay/testdata/" && holds(vectors.Files, file):
		target.Path = "/vectors/" + file
	default:
		return "", false
	}
	return string(root) + target.String(), true
}

func holds(files fs.FS, name string) bool {
	_, err := fs.Stat(files, name)
	return err == nil
}
