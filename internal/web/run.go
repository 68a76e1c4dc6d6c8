package web

var runTemplate = parseTemplate("run")

func runPage(v visit) (view, error) {
	run, err := v.api.Run(v.Context(), v.PathValue("id"))
	return view{template: runTemplate, data: run}, err
}
