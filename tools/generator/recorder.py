"""Plays scenarios against the reference API server and writes down what it answered."""
import copy
import http.client
import json
import os
import secrets
import ssl
import subprocess
import time
import urllib.parse

PATCH_TYPES = {
    "apply": "application/apply-patch+yaml",
    "merge-patch": "application/merge-patch+json",
    "strategic-patch": "application/strategic-merge-patch+json",
}
STORAGE_FIELDS = ("uid", "resourceVersion", "creationTimestamp", "generation")
CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions"


def step_time(index):
    """The clock that a vector's step sees: one second per step."""
    return "2025-01-01T00:%02d:%02dZ" % divmod(index + 1, 60)


class Server:
    """The server named by the KUBECONFIG that `tools/apiserver start` wrote. Nothing is cleaned up, so no other will do."""

    def __init__(self):
        try:
            with open(os.environ["KUBECONFIG"]) as file:
                config = json.load(file)
            cluster = config["clusters"][0]["cluster"]
            url = urllib.parse.urlparse(cluster["server"])
            is_reference = url.hostname == "127.0.0.1" and config["current-context"] == "reference"
        except (LookupError, OSError, TypeError, ValueError):
            is_reference = False
        if not is_reference:
            raise SystemExit("KUBECONFIG must be the one that `tools/apiserver start` wrote")
        context = ssl.create_default_context(cafile=cluster["certificate-authority"])
        self.connection = http.client.HTTPSConnection(url.hostname, url.port, context=context)
        self.token = config["users"][0]["user"]["token"]
        self.resources = {}
        try:
            self.version = self.call("GET", "/version")[1]["gitVersion"]
        except OSError as error:
            raise SystemExit(f"the server of KUBECONFIG does not answer: {error}")

    def call(self, method, path, body=None, content_type="application/json"):
        headers = {"Authorization": "Bearer " + self.token, "Content-Type": content_type}
        payload = None if body is None else json.dumps(body, ensure_ascii=False).replace("\x7f", "\\u007f").encode()
        try:
            self.connection.request(method, path, payload, headers)
            response = self.connection.getresponse()
        except http.client.RemoteDisconnected:  # a few inputs make the server's handler panic
            self.connection.close()
            return 503, {"message": "the server hung up"}
        text = response.read()
        return response.status, json.loads(text) if text.startswith(b"{") else {"message": text.decode()}

    def collection(self, api_version, kind, namespace):
        root = ("/apis/" if "/" in api_version else "/api/") + api_version
        for _ in range(100):
            if (api_version, kind) in self.resources:
                resource = self.resources[api_version, kind]
                scope = "/namespaces/" + namespace if resource["namespaced"] else ""
                return f"{root}{scope}/{resource['name']}"
            for resource in self.call("GET", root)[1].get("resources", []):
                if "/" not in resource["name"]:
                    self.resources[api_version, resource["kind"]] = resource
            time.sleep(0.05)
        raise SystemExit(f"the server has no {kind} in {api_version}")

    def put_crd(self, crd):
        path = f"{CRDS}/{crd['metadata']['name']}"
        status, old = self.call("GET", path)
        body = copy.deepcopy(crd)
        if status == 200:
            body["metadata"]["resourceVersion"] = old["metadata"]["resourceVersion"]
        status, answer = self.call("PUT", path, body) if status == 200 else self.call("POST", CRDS, body)
        if status >= 300:
            raise SystemExit(answer["message"])


class Run:
    """One scenario in a namespace of its own. `script(live)` gives the next step, or None at the end."""

    def __init__(self, server, header, script):
        self.server, self.script = server, script
        self.scenario = {**header, "steps": []}
        self.namespace = "ns-" + secrets.token_hex(6)
        self.times, self.target, self.live, self.revision = {}, None, None, None
        server.call("POST", "/api/v1/namespaces", {"metadata": {"name": self.namespace}})

    def advance(self):
        step = self.script(copy.deepcopy(self.live))
        if step is None:
            return False
        step["expect"] = self.perform(step)
        self.scenario["steps"].append(step)
        return True

    def perform(self, step):
        body = copy.deepcopy(step["input"])
        whole = step["op"] in ("apply", "create", "update", "client-apply")
        if whole and "namespace" in body.get("metadata", {}):
            body["metadata"]["namespace"] = self.namespace
            for reference in (body.get("involvedObject"), body.get("regarding")):
                if reference and reference.get("namespace") == "default":
                    reference["namespace"] = self.namespace
        first = self.target is None
        if first:
            self.target = body["apiVersion"], body["kind"], body["metadata"]["name"]
        api_version, kind, name = self.target
        if whole and step.get("subresource") != "scale":
            api_version = body.get("apiVersion", api_version)
        collection = self.server.collection(step.get("apiVersion", api_version), kind, self.namespace)
        path = f"{collection}/{name}"
        if first:  # an earlier run may have left a cluster-scoped object behind
            self.server.call("DELETE", path)

        status, answer = self.send(step, body, collection, path)
        if status >= 300:
            return self.refusal(status, answer)
        if step.get("dryRun"):
            return {"object": self.normalized(answer)}
        stored = self.server.call("GET", path)[1]
        before = self.live
        self.revision, self.live = stored["metadata"]["resourceVersion"], self.normalized(stored)
        changed = before is None or {**before, "apiVersion": None} != {**self.live, "apiVersion": None}
        return {"changed": changed, "object": self.live}

    def send(self, step, body, collection, path):
        op = step["op"]
        if op == "client-apply":
            command = ["kubectl", "apply", "-n", self.namespace, "-f", "-", "--field-manager", step["manager"]]
            done = subprocess.run(command, input=json.dumps(body), text=True, capture_output=True)
            return (200, {}) if done.returncode == 0 else (400, {"message": done.stderr.strip().splitlines()[-1]})
        query = {"fieldManager": step["manager"]}
        query.update({"force": "true"} if step.get("force") else {})
        query.update({"dryRun": "All"} if step.get("dryRun") else {})
        suffix = ("/" + step["subresource"] if "subresource" in step else "") + "?" + urllib.parse.urlencode(query)
        if op == "create":
            return self.server.call("POST", collection + suffix, body)
        if op == "update":
            body["metadata"]["resourceVersion"] = self.revision
            return self.server.call("PUT", path + suffix, body)
        return self.server.call("PATCH", path + suffix, body, PATCH_TYPES[op])

    def refusal(self, status, answer):
        message = answer["message"].replace(self.namespace, "default")
        causes = answer.get("details", {}).get("causes", [])
        conflicts = sorted((c["field"], c["message"]) for c in causes if c.get("reason") == "FieldManagerConflict")
        if conflicts:
            return {"conflicts": [{"field": f, "message": m} for f, m in conflicts], "message": message}
        named = [{"field": field, "reason": reason} for field, reason in sorted({(c.get("field", ""), c.get("reason", "")) for c in causes})]
        return {"error": {"code": status, "message": message, **({"causes": named} if status == 422 and named else {})}}

    def normalized(self, answer):
        result = json.loads(json.dumps(answer).replace(self.namespace, "default"))
        for field in STORAGE_FIELDS:
            result["metadata"].pop(field, None)
        for entry in result["metadata"].get("managedFields", []):
            if "time" in entry and not entry["time"].startswith("2025-01-01T"):
                entry["time"] = self.times.setdefault(entry["time"], step_time(len(self.scenario["steps"])))
        return result


def record(server, crds, scripts):
    """Runs (header, script) pairs in lockstep, so that no two steps of one scenario share a second."""
    for crd in crds:
        server.put_crd(crd)
    time.sleep(3 if crds else 0)
    runs = [Run(server, header, script) for header, script in scripts]
    active = runs
    while active:
        active = [run for run in active if run.advance()]
        time.sleep(1.02 - time.time() % 1)
    return [run.scenario for run in runs]


def write_suite(file, about, version, crds, scenarios):
    """Writes a suite as JSON with one step a line, so that it greps and diffs well."""
    def compact(value):
        return json.dumps(value, separators=(",", ":"), ensure_ascii=False)

    def lines(scenario):
        header = compact({key: value for key, value in scenario.items() if key != "steps"})
        return header[:-1] + ',"steps":[\n  ' + ",\n  ".join(map(compact, scenario["steps"])) + "]}"

    file.write('{"formatVersion":1,"about":%s,"recordedFrom":"kube-apiserver %s",\n"crds":[%s],\n"scenarios":[\n%s]}\n'
               % (compact(about), version, ",\n".join(map(compact, crds)), ",\n".join(map(lines, scenarios))))
