package org.glintfarm.document;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocumentTest {
    private SceneFolder folder;

    @BeforeEach
    void makeFolder(@TempDir Path path) {
        folder = new SceneFolder(path);
    }

    /** The tree without its places, as maps and lists that compare by value. */
    private static Object plain(Node node) {
        if (node instanceof Node.Mapping mapping) {
            return mapping.entries().stream().collect(Collectors.toMap(Node.Entry::key, entry -> plain(entry.value())));
        } else if (node instanceof Node.Items list) {
            return list.items().stream().map(DocumentTest::plain).toList();
        }
        return node.getClass().getSimpleName() + " " + Literals.spell(node);
    }

    private static void assertSame(Document actual, Document expected) {
        assertThat(plain(actual.scene().mapping()))
                .isEqualTo(plain(expected.scene().mapping()));
    }

    private Document converted(Document document, String name) throws IOException {
        document.write(folder.locate(name));
        return Document.read(folder.locate(name));
    }

    @Test
    void readsJsonAsPeopleSaveIt() {
        Document clean = folder.json("{'a': [1, 0.5], 'b': true}");
        String saved = "\uFEFF// note\r\n{\"a\": [1, .5,], /* why */\r\n\r\n \"b\": true, \"c\": null,}\r\n";
        assertSame(Document.read(folder.write("A.JSON", saved)), clean);
        assertSame(Document.read(folder.write("wide.json", saved.substring(1).getBytes(UTF_16))), clean);
    }

    @Test
    void readsTheXmlSpelling() {
        Document xml = folder.xml("""
                <scene version="1" background="0.1, 0.2, 0.3">
                  <!-- a comment -->
                  <render shadows="false"/>
                  <materials><matte name="1" color="0.5"/></materials>
                  <objects>
                    <triangle points="0 0 0; 1 0 0; 0 1 0" material="1"/>
                    <sphere>
                      <center><item value="1"/><item><keys><key frame="1" value="2"/></keys></item><item value="3"/></center>
                      <material type="phong"/>
                    </sphere>
                  </objects>
                </scene>""");
        assertSame(xml, folder.json("""
                {'background': [0.1, 0.2, 0.3], 'render': {'shadows': false},
                 'materials': {'1': {'type': 'matte', 'color': 0.5}},
                 'objects': [
                   {'type': 'triangle', 'points': [[0, 0, 0], [1, 0, 0], [0, 1, 0]], 'material': '1'},
                   {'type': 'sphere', 'center': [1, {'keys': [{'frame': 1, 'value': 2}]}, 3], 'material': {'type': 'phong'}}]}"""));
    }

    @Test
    void randomScenesSurviveBothConversions() throws IOException {
        Random random = new Random(1);
        String[] names = {"1", "true", "0 1 0", "[x", "a<b&\"c\"", " two\nlines\t", "é😀", "keys", "item", "type", ""};
        for (int round = 0; round < 100; round++) {
            String name = JsonWriter.quoted(names[round % names.length]);
            String json = """
                    {"materials": {NAME: {"type": "matte", "color": A}}, "lights": [],
                     "geometry": {NAME: {"type": "group", "objects": [{"type": "polygon", "points": [A, B, B]}]}},
                     "objects": [{"type": "instance", "geometry": NAME, "material": NAME, "transform": {"scale": B}}]}""".replace("B", randomValue(random, 2))
                    .replaceAll("\\bA\\b", randomValue(random, 2))
                    .replace("NAME", name);
            Document original = Document.read(folder.write("random.json", json));
            Document xml = converted(original, "random.xml");
            assertSame(xml, original);
            assertSame(converted(xml, "back.json"), original);
        }
    }

    private static String randomValue(Random random, int depth) {
        return switch (depth == 0 ? 0 : random.nextInt(4)) {
            case 0 -> Double.toString(random.nextGaussian() * Math.pow(10, random.nextInt(40) - 20));
            case 1 ->
                "{\"interpolation\": \"smooth\", \"keys\": [{\"frame\": 1, \"value\": " + randomValue(random, depth - 1)
                        + "}]}";
            default ->
                Stream.generate(() -> randomValue(random, depth - 1))
                        .limit(random.nextInt(4))
                        .collect(Collectors.joining(",", "[", "]"));
        };
    }

    @Test
    void convertKeepsFileNamesLeadingToTheirFiles() throws IOException {
        Document scene = folder.json(
                "{'objects': [{'file': 'm/a-##.ply'}, {'file': '/data/b.ply'}, {'file': 'hdfs://host/c.ply'}]}");
        assertSame(
                converted(scene, "out/scene.xml"),
                folder.json(
                        "{'objects': [{'file': '../m/a-##.ply'}, {'file': '/data/b.ply'}, {'file': 'hdfs://host/c.ply'}]}"));
    }

    @Test
    void translatesClassicXmlWithOrWithoutWrappers() {
        String lights = "<light><position x='2' y='6' z='-4'/><color r='1' g='1' b='0'/></light>".repeat(2);
        String sphere = """
                <sphere radius="1.5"><center x="0" y="-0.5" z="-9"/>
                  <color r="0.9" g="0.3" b="0.1"/><specs ref="0.2" diff="0.8" ambi="0.1" spec="0.5"/></sphere>""";
        String start = "<scene><camera><specs fov='50'/></camera><lights>" + lights + "</lights>";
        String light = "{'type': 'point', 'position': [2, 6, -4], 'color': [1, 1, 0], 'intensity': 0.5}";
        Document expected = folder.json("""
                {'image': {'encoding': 'linear'}, 'render': {'sampler': 'center'},
                 'camera': {'position': [0, 0, 0], 'direction': [0, 0, -1], 'fov': 50}, 'lights': [LIGHT, LIGHT],
                 'objects': [{'type': 'sphere', 'center': [0, -0.5, -9], 'radius': 1.5, 'material':
                   {'type': 'phong', 'ambient': [0.09, 0.03, 0.01], 'diffuse': [0.72, 0.24, 0.08],
                    'specular': [0.45, 0.15, 0.05], 'shininess': 32, 'reflection': 0.2}}]}""".replace("LIGHT", light));
        assertSame(folder.xml(start + "<objects><spheres>" + sphere + "</spheres></objects></scene>"), expected);
        assertSame(folder.xml(start + sphere + "</scene>"), expected);
    }

    @Test
    void setChangesAddsAndRemoves() {
        Document changed = folder.json(
                        "{'Lights': [{'color': 1}], 'camera': {'lookAt': [0, 0, 0]}, 'objects': [{}, {}]}")
                .with("lights[0].color=[1,0,0]")
                .with("lights[1]={\"type\": \"point\"}")
                .with("render.sampler=grid")
                .with("camera.lookAt=null")
                .with("camera.up = 0,0,1")
                .with("camera.up[1]=2")
                .with("objects[0]=null")
                .with("objects[0].material=7")
                .with("materials[\"a.b\"].ior=1.5");
        assertSame(changed, folder.json("""
                {'Lights': [{'color': [1, 0, 0]}, {'type': 'point'}], 'render': {'sampler': 'grid'},
                 'camera': {'up': [0, 2, 1]}, 'objects': [{'material': '7'}], 'materials': {'a.b': {'ior': 1.5}}}"""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lights[3].color=1 | lights has no item 3; it holds 1
            lights.color=1    | lights must be a mapping
            lights[0][0]=1    | lights[0] must be a list
            render            | expected PATH=VALUE
            a..b=1            | expected PATH=VALUE
            a=                | expected PATH=VALUE
            a=[1,             | not valid JSON""")
    void refusesBadAssignments(String assignment, String cause) {
        assertThat(folder.refusal(() -> folder.json("{'lights': [{}]}").with(assignment)))
                .contains("--set", assignment, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.json | {~"a": 1~"b": 2}             | a.json:3:1: not valid JSON: Unexpected character ('"'): was expecting comma
            a.json | {"a": [1                     | a.json:1:9: not valid JSON: it ends before
            a.json | {"a": 1,~ "a": 2}            | a.json:2:2: "a" is given twice
            a.json | {} {}                        | a.json:1:4: there is more after
            a.json | [1]                          | a.json:1:1: a scene must be a mapping
            a.json | ``                           | a.json:1: the file is empty
            a.txt  | {}                           | a.txt: a scene's name must end in
            a.xml  | <scene>~<lights>~</scene>    | a.xml:3: not valid XML: The element type "lights" must be terminated
            a.xml  | <scene version="2"/>         | a.xml:1: version must be 1
            a.xml  | <svg/>                       | a.xml:1: the outermost element must be <scene>
            a.xml  | <scene>~<spher~/></scene>    | a.xml:2: unknown element "spher"; did you mean "sphere"?
            a.xml  | <scene>~<sphere radius="1"/></scene> | a.xml:2: <sphere> needs <center>
            a.xml  | <scene><camera>60</camera></scene>   | a.xml:1: <camera> holds the text "60"
            a.xml  | <!DOCTYPE scene [<!ENTITY e "1">]><scene version="&e;"/> | a.xml:1: a scene may not have a DOCTYPE""")
    void refusesBadSyntaxWithItsPlace(String name, String text, String message) {
        assertThat(folder.refusal(() -> Document.read(folder.write(name, text.replace('~', '\n')))))
                .startsWith(message);
    }

    @Test
    void refusesEndlessNesting() {
        assertThat(folder.refusal(() -> folder.json("[".repeat(100_000)))).contains("256 levels");
        assertThat(folder.refusal(() -> folder.xml("<scene>".repeat(100_000)))).contains("256 levels");
        assertThat(folder.refusal(() -> folder.json("{}").with("a" + ".a".repeat(100_000) + "=1")))
                .contains("256 levels");
    }
}
