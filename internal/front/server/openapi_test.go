package server

import (
	"bytes"
	"encoding/json"
	"maps"
	"mime"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/inarow/inarow/internal/games/all"
)

// contract is the OpenAPI document, with its objects closed so that a field
// which it doesn't describe fails a test.
type contract struct {
	document any
	mu       sync.Mutex
	compiler *jsonschema.Compiler
}

var loadContract = sync.OnceValues(func() (*contract, error) {
	served, err := openAPIDocument()
	if err != nil {
		return nil, err
	}
	text, err := json.Marshal(served)
	if err != nil {
		return nil, err
	}
	c := &contract{compiler: jsonschema.NewCompiler()}
	if c.document, err = jsonschema.UnmarshalJSON(bytes.NewReader(text)); err != nil {
		return nil, err
	}
	eachObject(c.document, func(object map[string]any) {
		if object["type"] == "object" && object["properties"] != nil && object["additionalProperties"] == nil {
			object["additionalProperties"] = false
		}
	})
	c.compiler.AssertFormat()
	return c, c.compiler.AddResource("openapi.json", c.document)
})

func openContract(tb testing.TB) *contract {
	tb.Helper()
	c, err := loadContract()
	if err != nil {
		tb.Fatal(err)
	}
	return c
}

func eachObject(node any, visit func(map[string]any)) {
	switch node := node.(type) {
	case map[string]any:
		visit(node)
		for _, child := range node {
			eachObject(child, visit)
		}
	case []any:
		for _, child := range node {
			eachObject(child, visit)
		}
	}
}

// at returns the object at a path of keys, or nil.
func (c *contract) at(path ...string) map[string]any {
	object, _ := c.document.(map[string]any)
	for _, key := range path {
		object, _ = object[key].(map[string]any)
	}
	return object
}

// validate holds JSON against the schema at a path of keys.
func (c *contract) validate(body []byte, path ...string) error {
	pointer := "openapi.json#"
	for _, key := range path {
		pointer += "/" + url.PathEscape(strings.ReplaceAll(key, "/", "~1"))
	}
	c.mu.Lock()
	schema, err := c.compiler.Compile(pointer)
	c.mu.Unlock()
	if err != nil {
		return err
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(body))
	if err != nil {
		return err
	}
	return schema.Validate(value)
}

func checkAgainstOpenAPI(tb testing.TB, pattern string, got *httptest.ResponseRecorder) {
	tb.Helper()
	c := openContract(tb)
	where := []string{"components", "responses", "Problem"}
	if got.Code < http.StatusBadRequest {
		method, path, _ := strings.Cut(pattern, " ")
		where = []string{"paths", path, strings.ToLower(method), "responses", strconv.Itoa(got.Code)}
	}
	mediaType, _, _ := mime.ParseMediaType(got.Header().Get("Content-Type"))
	where = append(where, "content", mediaType, "schema")
	if c.at(where...) == nil {
		tb.Fatalf("the OpenAPI document has no %s", strings.Join(where, " "))
	}
	if strings.HasSuffix(mediaType, "json") {
		if err := c.validate(got.Body.Bytes(), where...); err != nil {
			tb.Fatalf("%s: %v\nin %s", pattern, err, got.Body)
		}
	}
}

func TestOpenAPIListsExactlyTheRoutes(t *testing.T) {
	c := openContract(t)
	var described, served []string
	for path := range c.at("paths") {
		for method := range c.at("paths", path) {
			described = append(described, strings.ToUpper(method)+" "+path)
		}
	}
	for _, r := range newServer(t).routes() {
		served = append(served, r.pattern)
	}
	slices.Sort(described)
	slices.Sort(served)
	if !slices.Equal(described, served) {
		t.Errorf("described: %q\nserved:    %q", described, served)
	}
}

func TestOpenAPIReferencesResolve(t *testing.T) {
	c := openContract(t)
	operations := map[any]bool{}
	eachObject(c.document, func(object map[string]any) {
		if ref, ok := object["$ref"].(string); ok && c.at(strings.Split(ref, "/")[1:]...) == nil {
			t.Errorf("nothing is at %s", ref)
		}
		if id, ok := object["operationId"]; ok {
			if operations[id] {
				t.Errorf("two operations are called %s", id)
			}
			operations[id] = true
		}
	})
	for _, id := range all.Games.IDs() {
		if err := c.validate([]byte(strconv.Quote(id)), "components", "schemas", "GameID"); err != nil {
			t.Error(err)
		}
	}
}

func TestOpenAPIIsServed(t *testing.T) {
	var document struct {
		OpenAPI string
		Paths   map[string]any
	}
	get(t, newServer(t), "/api/v1/openapi.json").decode(&document)
	if document.OpenAPI != "3.1.0" || document.Paths["/api/v1/{game}/move"] == nil {
		t.Errorf("got version %q, and the paths %q", document.OpenAPI, slices.Sorted(maps.Keys(document.Paths)))
	}
}

func TestContractRefusesWrongShapes(t *testing.T) {
	for _, body := range []string{`{"outcome":"won"}`, `{"plies":3}`, `{"outcome":"draw","extra":1}`} {
		if openContract(t).validate([]byte(body), "components", "schemas", "Value") == nil {
			t.Errorf("%s passed as a Value", body)
		}
	}
}

func TestMergeRefusesASecondDefinition(t *testing.T) {
	part := func() map[string]any { return map[string]any{"Value": map[string]any{"type": "object"}} }
	if err := merge(part(), part()); err == nil || err.Error() != "Value/type is defined twice" {
		t.Errorf("got %v", err)
	}
}
