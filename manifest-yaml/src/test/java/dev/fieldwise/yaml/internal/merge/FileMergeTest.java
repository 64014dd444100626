package dev.fieldwise.yaml.internal.merge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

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
        a comment over a deleted key   ¦ a: 1;b: 2;c: 3;          ¦ a: 1;c: 3;                   ¦ a: 1;# new;b: 2;c: 3;      ¦ a: 1;# new;c: 3;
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
        a key changed, and more        ¦ l:;- {name: a, p: 1, q: 1}; ¦ l:;- {name: b, p: 2, q: 1}; ¦ l:;- {name: c, p: 3, q: 1}; ¦ l:;<<;- {name: b, p: 2, q: 1};==;- {name: c, p: 3, q: 1};>>;
        renamed and edited             ¦ name: a;k: 1;x: 1;       ¦ name: c;k: 1;x: 1;           ¦ name: a;k: 1;x: 2;         ¦ <<;name: c;==;name: a;>>;k: 1;<<;x: 1;==;x: 2;>>;
        a spelling that others read    ¦ a: 1.1;                  ¦ a: 1.2;                      ¦ a: 1.10;                   ¦ <<;a: 1.2;==;a: 1.10;>>;
        a tag and a value              ¦ a: !Ref x;               ¦ a: !Sub x;                   ¦ a: !Ref z;                 ¦ <<;a: !Sub x;==;a: !Ref z;>>;
        an alias of a changed anchor   ¦ a: &x 1;m: 1;            ¦ a: &x 2;m: 1;                ¦ a: &x 1;m: 1;b: *x;        ¦ <<;a: &x 2;==;a: &x 1;>>;m: 1;<<;==;b: *x;>>;
        an alias of a deleted anchor   ¦ a: &x 1;m: 1;            ¦ m: 1;                        ¦ a: &x 1;m: 1;b: *x;        ¦ <<;==;a: &x 1;>>;m: 1;<<;==;b: *x;>>;
        two new orders                 ¦ l: [{name: a}, {name: b}, {name: c}]; ¦ l: [{name: b}, {name: a}, {name: c}]; ¦ l: [{name: a}, {name: c}, {name: b}]; ¦ <<;l: [{name: b}, {name: a}, {name: c}];==;l: [{name: a}, {name: c}, {name: b}];>>;
        """)
    // spotless:on
    void merges(String what, String base, String ours, String theirs, String merged) {
        FileMerge.Result result = ByName.merge(text(base), text(ours), text(theirs));

        assertThat(new String(result.file(), UTF_8)).isEqualTo(text(merged));
        assertThat(result.conflicts().isEmpty()).as(what).isEqualTo(!merged.contains("<<;"));
    }

    @Test
    void takesTheLineEndsOfTheSideThatChangedThem() {
        FileMerge.Result result = ByName.merge("a: 1\n", "a: 1\nb: 1\n", "a: 2\r\n");

        assertThat(new String(result.file(), UTF_8)).isEqualTo("a: 2\r\nb: 1\r\n");
    }

    @Test
    void leavesMixedLineEndsAsTheyAre() {
        FileMerge.Result result = ByName.merge("a: 1\r\nb: 1\r\n", "a: 1\r\nb: 1\r\nc: 1\n", "a: 2\r\nb: 1\r\n");

        assertThat(new String(result.file(), UTF_8)).isEqualTo("a: 2\r\nb: 1\r\nc: 1\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void keepsTheEncodingAndItsMark(Charset charset) {
        Function<String, byte[]> saved = text -> ("\uFEFF" + text).getBytes(charset);

        FileMerge.Result result = FileMerge.merge(
                saved.apply("a: é\n"), saved.apply("a: è\n"), saved.apply("a: é\nb: 😀\n"), new ByName(""));

        assertThat(result.file()).isEqualTo(saved.apply("a: è\nb: 😀\n"));
    }

    private static String text(String compact) {
        return compact.replace("<<;", "<<<<<<< ours;")
                .replace("==;", "=======;")
                .replace(">>;", ">>>>>>> theirs;")
                .replace(';', '\n');
    }
}
