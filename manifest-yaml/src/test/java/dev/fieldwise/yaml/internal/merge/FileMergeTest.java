package dev.fieldwise.yaml.internal.merge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fieldwise.yaml.ConflictMarkers;
import dev.fieldwise.yaml.internal.lines.Side;
import dev.fieldwise.yaml.internal.lines.Sides;
import dev.fieldwise.yaml.internal.lines.Slice;
import java.nio.charset.Charset;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the table, {@code ;} is a line break, and {@code <<;ours;==;theirs;>>;} a conflict. */
class FileMergeTest {
    // spotless:off
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
        a remark and its value         ¦ a: 1;                    ¦ a: 1 # why;                  ¦ a: 2;                      ¦ a: 2 # why;
        quoting and a value            ¦ a: x;b: 1;               ¦ a: "x";b: 1;                 ¦ a: z;b: 2;                 ¦ a: z;b: 2;
        the same change twice          ¦ a: 1;                    ¦ a: 'x';                      ¦ a: "x";b: 1;               ¦ a: 'x';b: 1;
        a map that both add            ¦ a: 1;                    ¦ a: 1;m:;  x: 1;              ¦ m:;    z: 2;a: 1;          ¦ a: 1;m:;  x: 1;  z: 2;
        a null that both fill          ¦ m:;                      ¦ m:;  x: 1;                   ¦ m:;  z: 2;                 ¦ m:;  x: 1;  z: 2;
        an empty flow that both fill   ¦ m: {};                   ¦ m: {x: 1};                   ¦ m: {z: 2};                 ¦ m: {x: 1, z: 2};
        a flow that became a block     ¦ m: {x: 1};               ¦ m: {x: 1, w: 2};             ¦ m:;  x: 1;  z: 3;          ¦ m:;  x: 1;  w: 2;  z: 3;
        an emptied list that grew      ¦ l:;- name: a;            ¦ l: [];                       ¦ l:;- name: a;- name: b;    ¦ l:;- name: b;
        a block that both empty        ¦ m:;  x: 1;  z: 2;        ¦ m:;  x: 1;                   ¦ m:;  z: 2;                 ¦ m: {};
        a new first entry of a flow    ¦ m: {x: 1};               ¦ m: {x: 2};                   ¦ m: {w: 0, x: 1};           ¦ m: {w: 0, x: 2};
        remarks in a flow              ¦ m: {;  x: 1 # x;};       ¦ m: {;  x: 2 # x;};           ¦ m: {;  x: 1, # x;  z: 1;}; ¦ m: {;  x: 2, # x;  z: 1;};
        the key beside the dash goes   ¦ l:;- x: 1;  name: a;     ¦ l:;- name: a;                ¦ l:;- x: 1;  name: a;  z: 1; ¦ l:;- name: a;  z: 1;
        a key comes beside the dash    ¦ l:;- name: a;  x: 1;     ¦ l:;- name: a;  x: 2;         ¦ l:;- w: 0;  name: a;  x: 1; ¦ l:;- w: 0;  name: a;  x: 2;
        one side indents anew          ¦ l:;- name: a;            ¦ l:;  - name: a;              ¦ l:;- name: a;# b;- name: b; ¦ l:;  - name: a;  # b;  - name: b;
        an order and an item           ¦ l: [{name: a}, {name: b}]; ¦ l: [{name: b}, {name: a}]; ¦ l: [{name: a}, {name: b}, {name: c}]; ¦ l: [{name: b}, {name: a}, {name: c}];
        a comment in an atomic list    ¦ args:;- a;- b;           ¦ args:;- a # first;- b;       ¦ args:;- a;- b;- c;         ¦ args:;- a # first;- b;- c;
        a block scalar's remark        ¦ s: |;  a;                ¦ s: | # text;  a;             ¦ s: |;  b;                  ¦ s: | # text;  b;
        an anchor's content            ¦ a: &x;  k: 1;b: *x;      ¦ a: &x;  k: 2;b: *x;          ¦ a: &x;  k: 1;  j: 1;b: *x; ¦ a: &x;  k: 2;  j: 1;b: *x;
        beside a merge key             ¦ a: &x {k: 1};b:;  <<: *x; ¦ a: &x {k: 2};b:;  <<: *x;   ¦ a: &x {k: 1};b:;  <<: *x;  j: 1; ¦ a: &x {k: 2};b:;  <<: *x;  j: 1;
        comments that both add         ¦ a: 1;                    ¦ # ours;a: 1;                 ¦ # theirs;a: 1;             ¦ # ours;# theirs;a: 1;
        a comment-only document        ¦ a: 1;---;# end;          ¦ a: 2;---;# end;              ¦ a: 1;b: 1;---;# end;       ¦ a: 2;b: 1;---;# end;
        a new first document           ¦ name: a;                 ¦ name: a;x: 1;                ¦ name: b;---;name: a;       ¦ name: b;---;name: a;x: 1;
        the first document goes        ¦ name: a;---;name: b;     ¦ name: a;---;name: b;x: 1;    ¦ name: b;                   ¦ name: b;x: 1;
        one new name on both sides     ¦ name: a;x: 1;z: 1;w: 1;  ¦ name: b;x: 2;z: 1;w: 1;      ¦ name: b;x: 1;z: 2;w: 1;    ¦ name: b;x: 2;z: 2;w: 1;
        beside a repeated key          ¦ a: 1;b: 1;a: 2;          ¦ a: 1;b: 2;a: 2;              ¦ a: 3;b: 1;a: 2;            ¦ a: 3;b: 2;a: 2;
        first under one heading        ¦ a: 1;# more;b: 1;        ¦ a: 1;# more;x: 1;b: 1;       ¦ a: 1;# more;z: 1;b: 1;     ¦ a: 1;# more;x: 1;z: 1;b: 1;
        each uncomments a line         ¦ a: 1;# d: 1;# e: 1;      ¦ a: 1;d: 1;# e: 1;            ¦ a: 1;# d: 1;e: 1;          ¦ a: 1;d: 1;e: 1;
        a header outlives its document ¦ # 2020;name: a;---;name: b; ¦ # 2021;name: a;---;name: b; ¦ # 2020;name: b;          ¦ # 2021;name: b;
        an empty base                  ¦ ``                       ¦ a: 1;                        ¦ b: 1;                      ¦ a: 1;b: 1;
        directives and an end marker   ¦ %YAML 1.1;---;a: 1;...;  ¦ %YAML 1.1;---;a: 2;...;      ¦ %YAML 1.1;---;a: 1;b: 1;...; ¦ %YAML 1.1;---;a: 2;b: 1;...;
        no final line break            ¦ a: 1                     ¦ a: 1;b: 1                    ¦ a: 1;c: 1                  ¦ a: 1;b: 1;c: 1
        JSON with tabs                 ¦ {;\t"a": 1;};            ¦ {;\t"a": 1,;\t"b": 1;};      ¦ {;\t"a": 1,;\t"c": 1;};    ¦ {;\t"a": 1,;\t"b": 1,;\t"c": 1;};
        one value, two changes         ¦ a: 1;b: 1;               ¦ a: 2;b: 1;                   ¦ a: 3;b: 2;                 ¦ <<;a: 2;==;a: 3;>>;b: 2;
        deleted and changed            ¦ a: 1;b: 1;               ¦ b: 1;                        ¦ a: 2;b: 1;                 ¦ <<;==;a: 2;>>;b: 1;
        deleted and remarked on        ¦ a: 1;b: 1;               ¦ b: 1;                        ¦ a: 1 # keep;b: 1;          ¦ <<;==;a: 1 # keep;>>;b: 1;
        a comment reworded twice       ¦ # x;a: 1;                ¦ # y;a: 1;                    ¦ # z;a: 1;                  ¦ <<;# y;==;# z;>>;a: 1;
        an atomic list                 ¦ args:;- a;               ¦ args:;- a;- b;               ¦ args:;- a;- c;             ¦ args:;- a;<<;- b;==;- c;>>;
        a key changed twice            ¦ l:;- name: a;  x: 1;     ¦ l:;- name: b;  x: 1;         ¦ l:;- name: c;  x: 1;       ¦ l:;<<;- name: b;==;- name: c;>>;  x: 1;
        a spelling that others read    ¦ a: 1.1;                  ¦ a: 1.2;                      ¦ a: 1.10;                   ¦ <<;a: 1.2;==;a: 1.10;>>;
        a tag and a value              ¦ a: !Ref x;               ¦ a: !Sub x;                   ¦ a: !Ref z;                 ¦ <<;a: !Sub x;==;a: !Ref z;>>;
        two new orders                 ¦ l: [{name: a}, {name: b}, {name: c}]; ¦ l: [{name: b}, {name: a}, {name: c}]; ¦ l: [{name: a}, {name: c}, {name: b}]; ¦ <<;l: [{name: b}, {name: a}, {name: c}];==;l: [{name: a}, {name: c}, {name: b}];>>;
        a comment over a deleted key   ¦ a: 1;b: 2;c: 3;          ¦ a: 1;c: 3;                   ¦ a: 1;# new;b: 2;c: 3;      ¦ a: 1;<<;==;# new;b: 2;>>;c: 3;
        a comment and a key above it   ¦ # old;b: 1;              ¦ # new;b: 1;                  ¦ x: 1;;# old;b: 1;          ¦ x: 1;;# new;b: 1;
        a header above a new first key ¦ # 2020;b: 1;             ¦ # 2021;b: 2;                 ¦ # 2020;x: 1;b: 1;          ¦ # 2021;x: 1;b: 2;
        a heading and a key's comment  ¦ a: 1;# more;b: 1;        ¦ a: 1;# more;# on b;b: 1;     ¦ a: 1;# more;x: 1;b: 1;     ¦ a: 1;# more;x: 1;# on b;b: 1;
        a comment moves with its key   ¦ # on a;a: 1;b: 1;        ¦ b: 1;# on a;a: 1;            ¦ # about a;a: 1;b: 2;       ¦ b: 2;# about a;a: 1;
        two keys below one blank line  ¦ a: 1;;b: 1;              ¦ a: 1;;x: 1;b: 1;             ¦ a: 1;;z: 1;b: 1;           ¦ a: 1;;x: 1;z: 1;b: 1;
        a blank line outlives its key  ¦ a: 1;;b: 1;c: 1;         ¦ a: 1;;c: 1;                  ¦ a: 1;;b: 1;x: 1;c: 1;      ¦ a: 1;;x: 1;c: 1;
        neighbouring comment lines     ¦ # one a;# two b;k: 1;    ¦ # one c;# two b;k: 1;        ¦ # one a;# two d;k: 1;      ¦ # one c;# two d;k: 1;
        one key added in two places    ¦ a: 1;b: 1;               ¦ x: 1;a: 1;b: 1;              ¦ a: 1;b: 1;x: 1;            ¦ x: 1;a: 1;b: 1;
        the same with two values       ¦ a: 1;b: 1;               ¦ x: 1;a: 1;b: 1;              ¦ a: 1;b: 1;x: 2;            ¦ <<;x: 1;==;x: 2;>>;a: 1;b: 1;
        a key that was repeated before ¦ a: 1;a: 2;b: 1;c: 1;     ¦ a: 0;a: 2;b: 1;c: 1;         ¦ a: 1;a: 2;b: 1;c: 2;       ¦ a: 0;a: 2;b: 1;c: 2;
        one item added in two places   ¦ l:;- name: a;            ¦ l:;- name: x;- name: a;      ¦ l:;- name: a;- name: x;    ¦ l:;- name: x;- name: a;
        lines that do not parse as one ¦ m:;  a: 1;  b: 1;z: 1;   ¦ m:;    a: 1;    b: 1;z: 1;   ¦ m:;  a: 1;  b: 1;  c: 1;z: 1; ¦ m:;    a: 1;    b: 1;    c: 1;z: 1;
        neighbouring lines of a script ¦ s: |;  run a;  run b;    ¦ s: |;  run a -v;  run b;     ¦ s: |;  run a;  run b -q;   ¦ s: |;  run a -v;  run b -q;
        a script that one side indents ¦ s: |;  a;  b;            ¦ s: |;    a;    b;    c;      ¦ s: |-;  x;  b;             ¦ s: |-;    x;    b;    c;
        a quoted script                ¦ s: "a\\nb\\n";           ¦ s: "x\\nb\\n";               ¦ s: "a\\nz\\n";             ¦ s: "x\\nz\\n";
        a script that became a block   ¦ s: "a\\nb\\n";           ¦ s: "x\\nb\\n";               ¦ s: |;  a;  z;              ¦ s: |;  x;  z;
        folded prose                   ¦ s: one a;  two b;        ¦ s: one c;  two b;            ¦ s: one a;  two d;          ¦ s: one c;  two d;
        one line of a script, twice    ¦ s: |;  run a;  run b;    ¦ s: |;  run a -v;  run b;     ¦ s: |;  run a -q;  run b -q; ¦ s: |;<<;  run a -v;==;  run a -q;>>;  run b -q;
        two lines in one place         ¦ s: |;  a;                ¦ s: |;  a;  b;                ¦ s: |;  a;  c;              ¦ s: |;  a;<<;  b;==;  c;>>;
        a line amid deleted ones       ¦ s: |;  a;  if;  fi;      ¦ s: |;  a;                    ¦ s: |;  a;  if;  x;  fi;    ¦ s: |;  a;<<;==;  if;  x;  fi;>>;
        a line amid rewritten ones     ¦ s: |;  if;  fi;          ¦ s: |;  p;  q;                ¦ s: |;  if;  x;  fi;        ¦ s: |;  p;<<;==;  x;>>;  q;
        a line replaced and deleted    ¦ s: |;  a;  b;            ¦ s: |;  a;  p;  q;            ¦ s: |;  a;                  ¦ s: |;  a;<<;  p;  q;==;>>;
        neighbouring arguments         ¦ args: [--a=1, --b=1];    ¦ args: [--a=2, --b=1];        ¦ args: [--a=1, --b=2, --c]; ¦ args: [--a=2, --b=2, --c];
        the same argument on both sides ¦ args: [a, b];            ¦ args: [x, b, c];             ¦ args: [a, b, c];           ¦ args: [x, b, c];
        an argument twice, and another ¦ args:;- --a=1;- --b=1;   ¦ args:;- --a=2;- --b=1;       ¦ args:;- --a=3;- --b=2;     ¦ args:;<<;- --a=2;==;- --a=3;>>;- --b=2;
        items with no key              ¦ args:;- {p: pods, v: [get]}; ¦ args:;- {p: jobs, v: [put]};- {p: pods, v: [get], n: x}; ¦ args:;- {p: pods, v: [get, list]}; ¦ args:;- {p: jobs, v: [put]};- {p: pods, v: [get, list], n: x};
        another item in its place      ¦ args:;- {p: pods, v: [get]}; ¦ args:;- {p: keys, v: [list]}; ¦ args:;- {p: pods, v: [get, put]}; ¦ args:;<<;- {p: keys, v: [list]};==;- {p: pods, v: [get, put]};>>;
        another item of one field      ¦ args:;- run: lint;       ¦ args:;- run: publish;        ¦ args:;- run: lint;  may: fail; ¦ args:;<<;- run: publish;==;- run: lint;  may: fail;>>;
        an item split and edited       ¦ args:;- {g: core, p: pods, v: [get, list]}; ¦ args:;- {g: core, p: keys, v: [get, list]};- {g: core, p: pods, v: [watch]}; ¦ args:;- {g: core, p: pods, v: [get, list, put]}; ¦ args:;<<;- {g: core, p: keys, v: [get, list]};==;- {g: core, p: pods, v: [get, list, put]};>>;- {g: core, p: pods, v: [watch]};
        a moved item, edited and deleted ¦ args: [{p: a, q: b, r: c}, x]; ¦ args: [x, {p: a, q: b, r: d}]; ¦ args: [x];          ¦ <<;args: [x, {p: a, q: b, r: d}];==;args: [x];>>;
        an addition that a neighbour became ¦ args: [a, z];        ¦ args: [b, a, z];             ¦ args: [b, z];              ¦ <<;args: [b, b, z];==;args: [b, z];>>;
        a document and its like        ¦ name: a;x: 1;z: 1;w: 1;  ¦ name: a;x: 1;z: 1;w: 2;      ¦ name: b;x: 1;z: 1;w: 1;---;{name: a, x: 1, z: 1, w: 1}; ¦ name: b;x: 1;z: 1;w: 1;---;name: a;x: 1;z: 1;w: 2;
        an anchor's edit in a new alias ¦ a: &x {k: 1};m: 1;args:;- {p: 1}; ¦ a: &x {k: 2};m: 1;args:;- {p: 1}; ¦ a: &x {k: 1};m: 1;args:;- {p: 1};- *x; ¦ a: &x {k: 2};m: 1;args:;- {p: 1};- *x;
        a section and its like         ¦ a:;  x: 1;  z: 1;  w: 1; ¦ a:;  x: 1;  z: 1;  w: 2;     ¦ a:;  x: 1;  z: 1;  w: 1;  v: 1;b:;  x: 1;  z: 1;  w: 1; ¦ a:;  x: 1;  z: 1;  w: 2;  v: 1;b:;  x: 1;  z: 1;  w: 1;
        a line amid joined ones        ¦ s: |;  curl;  a b;       ¦ s: |;  wget a b;             ¦ s: |;  curl;  -k;  a b;    ¦ s: |;<<;==;  curl;  -k;>>;  wget a b;
        one setting in two places      ¦ args:;- a=1;             ¦ args:;- c=1;- a=1;           ¦ args:;- a=2;- c=2;         ¦ args:;<<;- c=1;==;>>;- a=2;<<;==;- c=2;>>;
        a moved item and an edit of it ¦ args: [{p: a}, {q: b}];  ¦ args: [{q: b}, {p: a}];      ¦ args: [{p: a, r: c}, {q: b}]; ¦ args: [{q: b}, {p: a, r: c}];
        two moves that lie apart       ¦ l: [{name: a}, {name: b}, {name: c}, {name: d}, {name: e}, {name: f}]; ¦ l: [{name: b}, {name: a}, {name: c}, {name: d}, {name: e}, {name: f}]; ¦ l: [{name: a}, {name: b}, {name: c}, {name: d}, {name: f}, {name: e}]; ¦ l: [{name: b}, {name: a}, {name: c}, {name: d}, {name: f}, {name: e}];
        an item before a replaced one  ¦ l:;- name: a;            ¦ l:;- name: b;                ¦ l:;- name: c;- name: a;    ¦ l:;- name: c;- name: b;
        a renamed key                  ¦ old:;  k: some;  j: text; ¦ new:;  k: some;  j: text;    ¦ old:;  k: more;  j: text;  ¦ new:;  k: more;  j: text;
        a longer name for a number     ¦ replicas: 1;             ¦ replicaCount: 1;             ¦ replicas: 2;               ¦ replicaCount: 2;
        another switch in its place    ¦ debug: true;             ¦ trace: true;                 ¦ debug: false;              ¦ trace: true;<<;==;debug: false;>>;
        a key renamed twice            ¦ a: text;                 ¦ b: text;                     ¦ c: text;                   ¦ <<;b: text;==;c: text;>>;
        a key renamed and deleted      ¦ k: 1;a: text;            ¦ k: 1;b: text;                ¦ k: 1;                      ¦ k: 1;<<;b: text;==;>>;
        a renamed item                 ¦ l:;- name: a;  tag: v1;  ¦ l:;- name: b;  tag: v1;      ¦ l:;- name: a;  tag: v2;    ¦ l:;- name: b;  tag: v2;
        an item replaced and edited    ¦ l:;- name: a;  tag: v1;  ¦ l:;- name: b;  tag: w7;      ¦ l:;- name: a;  tag: v1;  x: 1; ¦ l:;- name: b;  tag: w7;<<;==;- name: a;  tag: v1;  x: 1;>>;
        a renamed document             ¦ name: a;k: text;---;name: z; ¦ name: c;k: text;---;name: z; ¦ name: a;k: more;---;name: z; ¦ name: c;k: more;---;name: z;
        a lone document with a new name ¦ name: a;x: 1;            ¦ name: c;x: 1;                ¦ name: a;x: 2;              ¦ name: c;x: 2;
        a document deleted and edited  ¦ name: a;---;name: b;     ¦ name: a;                     ¦ name: a;x: 1;---;name: b;x: 1; ¦ name: a;x: 1;<<;==;---;name: b;x: 1;>>;
        an alias of a changed anchor   ¦ a: &x 1;m: 1;            ¦ a: &x 2;m: 2;                ¦ a: &x 1;m: 1;b: *x;        ¦ a: &x 2;m: 2;b: *x;
        one new anchor on both sides   ¦ m: 1;k: 1;               ¦ m: 1;a: &x 1;k: 1;b: *x;     ¦ m: 1;c: &x 2;k: 1;         ¦ m: 1;<<;a: &x 1;==;c: &x 2;>>;k: 1;b: *x;
        an alias of a deleted anchor   ¦ a: &x 1;m: 1;            ¦ m: 1;                        ¦ a: &x 1;m: 2;b: *x;        ¦ <<;==;a: &x 1;>>;m: 2;<<;==;b: *x;>>;
        """)
    // spotless:on
    void merges(String what, String base, String ours, String theirs, String merged) {
        MergedFile result = ByName.merge(text(base), text(ours), text(theirs));

        assertThat(ByName.marked(result)).isEqualTo(text(merged));
        assertThat(result.conflicts().isEmpty()).as(what).isEqualTo(!merged.contains("<<;"));
    }

    @Test
    void takesTheLineEndsOfTheSideThatChangedThem() {
        MergedFile result = ByName.merge("a: 1\n", "a: 1\nb: 1\n", "a: 2\r\n");

        assertThat(ByName.marked(result)).isEqualTo("a: 2\r\nb: 1\r\n");
    }

    @Test
    void leavesMixedLineEndsAsTheyAre() {
        MergedFile result = ByName.merge("a: 1\r\nb: 1\r\n", "a: 1\r\nb: 1\r\nc: 1\n", "a: 2\r\nb: 1\r\n");

        assertThat(ByName.marked(result)).isEqualTo("a: 2\r\nb: 1\r\nc: 1\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void keepsTheEncodingAndItsMark(Charset charset) {
        Function<String, Slice> saved = text -> Slice.of(("\uFEFF" + text).getBytes(charset));

        MergedFile result = ByName.merge(new Sides<>("a: é\n", "a: è\n", "a: é\nb: 😀\n").map(saved));

        assertThat(result.marked(ConflictMarkers.USUAL)).isEqualTo(saved.apply("a: è\nb: 😀\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
        MERGE  ¦ k: 3;<<< we;a: 2;===;a: 3;>>> they;
        DIFF3  ¦ k: 3;<<< we;a: 2;||| was;a: 1;===;a: 3;>>> they;
        ZDIFF3 ¦ k: 3;<<< we;a: 2;||| was;a: 1;===;a: 3;>>> they;
        """)
    void marksOnlyWhatBothChangedInEveryStyle(ConflictMarkers.Style style, String marked) {
        MergedFile result = ByName.merge("k: 1\na: 1\n", "k: 1\na: 2\n", "k: 3\na: 3\n");

        assertThat(result.marked(new ConflictMarkers(style, 3, "we", "was", "they")))
                .hasToString(marked.replace(';', '\n'));
        assertThat(result.favouring(Side.OURS)).hasToString("k: 3\na: 2\n");
    }

    @Test
    void neverReadsADocumentThatNobodyChanged() {
        String template = "---\n{{- include \"x\" . }}\n";

        MergedFile result = ByName.merge("a: 1\n" + template, "a: 2\n" + template, "a: 1\nb: 1\n" + template);

        assertThat(ByName.marked(result)).isEqualTo("a: 2\nb: 1\n" + template);
    }

    @ParameterizedTest
    @ValueSource(strings = {"---#c\n", "---\t\n", "---\n\uFEFF", "--- # c\n\uFEFF# d\n"})
    void mergesBehindEverySeparatorThatKubectlTakes(String separator) {
        String file = "name: a\n" + separator + "x: %s\nz: %s\ns: |#c\n  t\nq: \"it\\'s\"\nname: b\n \t\n";

        MergedFile result = ByName.merge(file.formatted(1, 1), file.formatted(2, 1), file.formatted(1, 2));

        assertThat(ByName.marked(result)).isEqualTo(file.formatted(2, 2));
    }

    @Test
    void namesTheLineOfAFaultInALaterDocument() {
        assertThatThrownBy(() -> ByName.merge("a: 1\n", "a: 2\n", "a: 1\n---\n# b\nb:\n\tc: 1\n"))
                .hasMessageStartingWith("theirs:5:1");
    }

    private static String text(String compact) {
        return compact.replace("<<;", "<<<<<<< ours;")
                .replace("==;", "=======;")
                .replace(">>;", ">>>>>>> theirs;")
                .replace(';', '\n');
    }
}
