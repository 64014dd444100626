// Times structured-merge-diff, the merge library of Kubernetes, on the cases in a folder. tools/bench builds and runs it.
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"sort"
	"strings"
	"testing"

	"sigs.k8s.io/structured-merge-diff/v4/fieldpath"
	"sigs.k8s.io/structured-merge-diff/v4/merge"
	"sigs.k8s.io/structured-merge-diff/v4/typed"
	"sigs.k8s.io/structured-merge-diff/v4/value"
)

type object = map[string]interface{}

const applier = "Apply/app"

type oneVersion struct{}

func (oneVersion) Convert(v *typed.TypedValue, _ fieldpath.APIVersion) (*typed.TypedValue, error) {
	return v, nil
}
func (oneVersion) IsMissingVersionError(error) bool { return false }

func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

func load(path string) object {
	return must(value.FromJSON(must(os.ReadFile(path)))).Unstructured().(object)
}

// detach takes managedFields out of live, with each fieldsV1 as bytes, which is how the API server holds it.
func detach(live object) (entries []object) {
	metadata := live["metadata"].(object)
	for _, item := range metadata["managedFields"].([]interface{}) {
		entry := item.(object)
		entry["fieldsV1"] = must(json.Marshal(entry["fieldsV1"]))
		entries = append(entries, entry)
	}
	delete(metadata, "managedFields")
	return entries
}

// apply is the timed work: decode ownership, check both objects, merge, prune, find conflicts, encode ownership.
func apply(kind typed.ParseableType, live, config object, entries []object) ([][]byte, error) {
	owners := fieldpath.ManagedFields{}
	for _, entry := range entries {
		set := &fieldpath.Set{}
		must(0, set.FromJSON(bytes.NewReader(entry["fieldsV1"].([]byte))))
		name := entry["operation"].(string) + "/" + entry["manager"].(string)
		owners[name] = fieldpath.NewVersionedSet(set, "apps/v1", entry["operation"] == "Apply")
	}
	updater := merge.Updater{Converter: oneVersion{}}
	_, owners, err := updater.Apply(must(kind.FromUnstructured(live)), must(kind.FromUnstructured(config)), "apps/v1", owners, applier, false)
	var encoded [][]byte
	for _, owner := range owners {
		encoded = append(encoded, must(owner.Set().ToJSON()))
	}
	return encoded, err
}

func main() {
	folder := os.Args[1]
	schema := typed.YAMLObject(must(os.ReadFile(folder + "/deployment-schema.json")))
	kind := must(typed.NewParser(schema)).Type("io.k8s.api.apps.v1.Deployment")
	names := os.Args[2:]
	if len(names) == 0 {
		for _, file := range must(os.ReadDir(folder + "/cases")) {
			if strings.HasSuffix(file.Name(), ".live.json") {
				names = append(names, strings.TrimSuffix(file.Name(), ".live.json"))
			}
		}
		sort.Strings(names)
	}
	for _, name := range names {
		live, config := load(folder+"/cases/"+name+".live.json"), load(folder+"/cases/"+name+".config.json")
		entries := detach(live)
		result := testing.Benchmark(func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; i < b.N; i++ {
				if _, err := apply(kind, live, config, entries); (err != nil) != (name == "conflict") {
					panic(fmt.Sprint(name, ": unexpected outcome: ", err))
				}
			}
		})
		fmt.Printf("%s %d ns/op %d B/op\n", name, result.NsPerOp(), result.AllocedBytesPerOp())
	}
}
