package server

import (
	"embed"
	"encoding/json"
	"fmt"
	"net/http"
	"sync"
)

// openAPIParts has a part of the document for each group of routes.
//
//go:embed openapi/*.json
var openAPIParts embed.FS

func (*Server) describeAPI(w http.ResponseWriter, _ *http.Request) error {
	document, err := openAPIDocument()
	if err != nil {
		return err
	}
	return writeJSON(w, document)
}

var openAPIDocument = sync.OnceValues(func() (map[string]any, error) {
	files, err := openAPIParts.ReadDir("openapi")
	if err != nil {
		return nil, err
	}
	document := map[string]any{}
	for _, file := range files {
		var part map[string]any
		content, err := openAPIParts.ReadFile("openapi/" + file.Name())
		if err == nil {
			err = json.Unmarshal(content, &part)
		}
		if err == nil {
			err = merge(document, part)
		}
		if err != nil {
			return nil, fmt.Errorf("openapi/%s: %w", file.Name(), err)
		}
	}
	return document, nil
})

// merge adds part to whole. Both may hold the same object, but no other value.
func merge(whole, part map[string]any) error {
	for key, value := range part {
		present, taken := whole[key]
		if !taken {
			whole[key] = value
			continue
		}
		into, isObject := present.(map[string]any)
		from, alsoObject := value.(map[string]any)
		if !isObject || !alsoObject {
			return fmt.Errorf("%s is defined twice", key)
		}
		if err := merge(into, from); err != nil {
			return fmt.Errorf("%s/%w", key, err)
		}
	}
	return nil
}
