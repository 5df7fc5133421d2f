#include "presets/game/literals.h"
#include "presets/text/strings.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace hangtime::test {

class LiteralsTest : public QObject {
    Q_OBJECT

    /// Such as "speed=5", with "!" after one that must stay whole.
    static QStringList listed(const QString& file, const QByteArray& text) {
        QStringList found;
        for (const Literal& literal : literalsIn(file, text))
            found.append(literal.name + "=" + toQt(exactText(literal.value)) +
                         (literal.isWhole ? "!" : ""));
        return found;
    }

    static void source(const char* title, const QString& file, const QByteArray& text,
                       const QStringList& expected) {
        QTest::newRow(title) << file << text << expected;
    }

    static void godotSources() {
        source("GDScript declarations", "a.gd",
               "const SPEED = 300.0\nconst JUMP := -400\nvar a: int = 3\nvar b: float = 4\n"
               "@export var c = 5\n@export_range(0, 9) var d = 6\nvar e = 7\nvar f : = 8\n"
               "@export_group(\"g = 1\")\nvar g := 1_000.5:\n\tset(v):\n\t\tg = 2.0\n",
               {"SPEED=300", "JUMP=-400!", "a=3!", "b=4", "c=5!", "d=6!", "e=7", "f=8!", "g=1000.5",
                "set.g=2"});
        source("GDScript twins in comments and strings", "a.gd",
               "# var speed = 1\nvar s = \"\"\"\nvar speed = 2\n\"\"\"\nvar speed = 3 # 4\n",
               {"speed=3"});
        source("GDScript scopes", "a.gd",
               "class Inner:\n\tvar x = 1\n\tfunc f():\n\t\tvar x = 2\n\nfunc g(y = 3):\n"
               "\tif y: x = 4\n\telse: z = 5\nvar x = 6\nconst T = {\"a\": 7, b = [8, 9]}\n",
               {"Inner.x=1", "Inner.f.x=2", "g.y=3", "g.x=4", "g.z=5", "x=6", "T.a=7", "T.b[0]=8",
                "T.b[1]=9"});
        source("GDScript vectors and expressions", "a.gd",
               "var push: Vector2 = Vector2(250, -300)\nvar cell = Vector2i(1, 2)\n"
               "const RATE = SPEED * 6.0\nfunc jump():\n\tvelocity.y = jump * 0.8\n"
               "\tx = a - 5 if b else -6\n",
               {"push.x=250", "push.y=-300", "cell.x=1!", "cell.y=2!", "const RATE = SPEED * ?=6",
                "jump: velocity.y = jump * ?=0.8", "jump: x = a - ? if b else #=5",
                "jump: x = a - # if b else ?=-6"});
        source("scene", "a.tscn",
               "[gd_scene load_steps=2 format=3]\n\n[sub_resource type=\"Resource\" id=\"R_1\"]\n"
               "speed = 1.5\n\n[node name=\"Hero\" type=\"Node2D\"]\nlives = 3\n"
               "text = \"a\nlives = 4\n[node]\"\ncells = PackedInt32Array(1, 2)\nmap = {\n\"a\": "
               "1\n}\n"
               "\n[node name=\"Arm\" parent=\".\"]\nscale = Vector2(2, -1e-05)\n\n"
               "[node name=\"Grace Time\" type=\"Timer\" parent=\"Arm\"]\nwait_time = 0.1\n",
               {"@R_1:speed=1.5", "lives=3!", "Arm:scale.x=2", "Arm:scale.y=-0.00001",
                "Arm/Grace Time:wait_time=0.1"});
        source(
            "project", "project.godot",
            "; a = 1\nconfig_version=5\n\n[input]\n\njump={\n\"deadzone\": 0.5\n}\n\n[physics]\n\n"
            "common/physics_ticks_per_second=120\n2d/default_gravity=2100.0\n",
            {"physics/common/physics_ticks_per_second=120!", "physics/2d/default_gravity=2100"});
    }

    static void unitySources() {
        source("C#", "a.cs",
               "namespace N {\n#region Don't 1\npublic class P : B {\n"
               "  [SerializeField][Range(0, 2f)] private float a = .15f;\n"
               "  [Tooltip(\"b = 1\")] public int b = 2, c = 3;\n  const float D = 4;\n"
               "  public float E { get; set; } = 5f;\n  float F => 6f;\n"
               "  Vector2 g = new Vector2(7, -8f), h = new(1, 1) * x;\n  Vector2 i = new(9, 10);\n"
               "  string s = @\"\\\"\" j = 1\"; /* float k = 1; */\n"
               "  void Jump() { if (x) { a = 11; } v.y = a * 2; }\n}}\n",
               {"P.a=0.15", "P.b=2!", "P.c=3!", "P.D=4", "P.E=5", "P.F=6", "P.g.x=7", "P.g.y=-8",
                "P: h = new(?, #) * x=1!", "P: h = new(#, ?) * x=1!", "P.i.x=9", "P.i.y=10",
                "P.Jump.a=11", "P.Jump: v.y = a * ?=2!"});
        source("asset", "a.asset",
               "%YAML 1.1\n--- !u!114 &11400000\nMonoBehaviour:\n  m_ObjectHideFlags: 0\n"
               "  m_Script: {fileID: 11500000, guid: 1234, type: 3}\n  m_Name: 12\n  jump: 36\n"
               "  note: 'one\n    jump: 1'\n  <Speed>k__BackingField: 1.5\n  wall: {x: 15, y: -2}\n"
               "  air:\n    drag: 0.5\n  steps:\n  - 1\n  - size: 2\n    gap: 3\n  last: 4\n",
               {"jump=36", "Speed=1.5", "wall.x=15", "wall.y=-2", "air.drag=0.5", "steps[0]=1",
                "steps[1].size=2", "steps[1].gap=3", "last=4"});
        source("prefab instance", "a.unity",
               "--- !u!50 &7\nRigidbody2D:\n  m_GravityScale: 3\n--- !u!1001 &9\nPrefabInstance:\n"
               "  m_Modification:\n    m_Modifications:\n    - target: {fileID: 44, guid: ab,\n"
               "        type: 3}\n      propertyPath: jumpForce\n      value: 700\n"
               "      objectReference: {fileID: 0}\n",
               {"@7:m_GravityScale=3", "@9:44.jumpForce=700"});
    }

    static void otherSources() {
        source("JavaScript", "a.js",
               "var TILE = 32, JUMP = 1500\nconst r = /['/]x = 1/, t = `y = ${2}`\n"
               "const game = new Phaser.Game({physics: {gravity: {y: 300}}, 'fps': 60})\n"
               "class P { speed = 4\n  constructor() { this.jump = -5; x = a ? b : 6 }\n"
               "  update = () => { s.setVelocityY(-500) } }\n",
               {"TILE=32", "JUMP=1500", "game.physics.gravity.y=300", "game.fps=60", "P.speed=4",
                "P.constructor.jump=-5", "P.constructor: x = a ? b: ?=6",
                "P.update: s.setVelocityY(?)=-500"});
        source("TypeScript", "a.ts",
               "export const G: number = 9.8;\nconst c: Config = {jump: 5} as const;\n"
               "class P { @property({min: 1}) private readonly run: number = 2\n"
               "  go(): void { switch (a) { case 1: b = 3 } } }\n",
               {"G=9.8", "c.jump=5", "P.run=2", "P.go: case ?: b = #=1", "P.go.b=3"});
        source("Lua", "a.lua",
               "--[[\nlocal g = 1\n]]\nlocal g = 800 -- 2\nlocal w, h = 16, 24\n"
               "function Player:new()\n  if a then self.jump = -300 end\n  self.t = {run = 5, "
               "6}\nend\n"
               "player.speed = 7\n",
               {"g=800", "w=16", "h=24", "Player.new.jump=-300", "Player.new.t.run=5",
                "Player.new.t[1]=6", "player.speed=7"});
        source("C and C++", "a.h",
               "#define G 400\n#define JUMP (-350.0f)\n#define TWICE(x) 2\n#define MASK 0x10\n"
               "namespace n { const float RUN = 500.; constexpr double big{1'000.5}; }\n"
               "struct P { unsigned char n = 3; float v = 4; };\nP p = {.v = 5.f};\n"
               "void P::go() { char c = '\"'; p->v = 6; }\n",
               {"G=400!", "JUMP=-350", "# define TWICE(x) ?=2!", "RUN=500", "big=1000.5", "P.n=3!",
                "P.v=4", "p.v=5", "P.go.p.v=6"});
        source("JSON", "a.json",
               R"({"player": {"jump speed": -1.5e2, "note": "a: 1"}, "foes": [{"run": 2}, 3]})",
               {"player.jump speed=-150", "foes[0].run=2", "foes[1]=3"});
        source("nothing", "a.cs", "", {});
        source("twins", "a.c", "#if A\nint g = 1;\n#else\nint g = 2;\n#endif\n",
               {"g (1 of 2)=1!", "g (2 of 2)=2!"});
    }

private slots:
    void namesEveryNumber_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QStringList>("expected");
        godotSources();
        unitySources();
        otherSources();
    }

    void namesEveryNumber() {
        QFETCH(QString, file);
        QFETCH(QByteArray, text);
        QFETCH(QStringList, expected);
        QCOMPARE(listed(file, text), expected);
        QCOMPARE(listed(file, "\xEF\xBB\xBF" + QByteArray(text).replace("\n", "\r\n")), expected);
    }

    void changingOneNumberChangesNoOther_data() { namesEveryNumber_data(); }

    void changingOneNumberChangesNoOther() {
        QFETCH(QString, file);
        QFETCH(QByteArray, text);
        const std::vector<Literal> before = literalsIn(file, text);
        for (const Literal& changed : before) {
            QCOMPARE(withNumber(file, text, changed.name, changed.value), text);
            const double value = changed.isWhole ? 77 : -0.125;
            const QByteArray written = withNumber(file, text, changed.name, value);
            QVERIFY(written.startsWith(text.first(static_cast<qsizetype>(changed.begin))));
            QVERIFY(written.endsWith(text.sliced(static_cast<qsizetype>(changed.end))));
            for (const Literal& each : before)
                QCOMPARE(findLiteral(file, written, each.name).value,
                         each.name == changed.name ? value : each.value);
        }
    }

    void writesInTheNumbersOwnStyle_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<double>("value");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* file, const char* before, double value, const char* after) {
            QTest::newRow(before) << file << QByteArray(before) << value << QByteArray(after);
        };
        row("a.gd", "var a = 300.0", 310, "var a = 310.0");
        row("a.gd", "var a = 300", 310, "var a = 310");
        row("a.gd", "var a = -400", 12.5, "var a = 12.5");
        row("a.gd", "var a = 0.50", 0.7, "var a = 0.70");
        row("a.gd", "var a = 1.25", 2, "var a = 2.0");
        row("a.gd", "var a = 1_000", 1234567, "var a = 1_234_567");
        row("a.gd", "var a = - 5", -6, "var a = - 6");
        row("a.cs", "float a = .15f;", 0.2, "float a = .2f;");
        row("a.cs", "float a = 14F;", 14.5, "float a = 14.5F;");
        row("a.cs", "float a = 14;", 14.5, "float a = 14.5f;");
        row("a.cs", "double a = 14;", 14.5, "double a = 14.5;");
        row("a.c", "float a = 500.;", 510, "float a = 510.;");
        row("a.c", "float a = 5.f;", 0.000001, "float a = 0.000001f;");
        row("a.json", "{\"a\": 1.5e3}", 1650, "{\"a\": 1.65e3}");
        row("a.js", "a = 1E-3", 0.02, "a = 2E-2");
        row("a.lua", "a = b-3", -4, "a = b- -4");
    }

    void writesInTheNumbersOwnStyle() {
        QFETCH(QString, file);
        QFETCH(QByteArray, before);
        QFETCH(double, value);
        QTEST(withNumber(file, before, literalsIn(file, before).at(0).name, value), "after");
    }

    void keepsUtf16() {
        const auto wide = [](const QString& text) -> QByteArray {
            return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
        };
        QCOMPARE(withNumber("a.cs", wide("/* é */ float a = 1f;"), "a", 25),
                 wide("/* é */ float a = 25f;"));
    }

    void describesAnUnnamedNumber() {
        const QByteArray script = "const RATE = SPEED * 6.0\nfunc jump():\n\tvar lift = 2\n"
                                  "\tvelocity.y = data.jump_velocity * 0.8\n\tpush(a(b), -5)\n";
        QStringList identifiers;
        for (const Literal& literal : literalsIn("a.gd", script))
            identifiers.append(literal.identifier);
        QCOMPARE(identifiers,
                 (QStringList{"RATE_factor", "lift", "jump_velocity_factor", "push_value"}));
        const Literal factor = literalsIn("a.gd", script).at(2);
        QCOMPARE(factor.kind, Literal::Kind::Unnamed);
        QCOMPARE(factor.line, 4);

        const QByteArray edited = "func jump():\n\tx = y * 0.8\n\n\tplay()\n"
                                  "\tvelocity.y=data.jump_velocity*0.9 # higher\n";
        QCOMPARE(findLiteral("a.gd", edited, factor.name).value, 0.9);
    }

    void insertsAKeyThatGodotLeftOut_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("whenAbsent");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* title, const char* file, const QByteArray& before,
                            const char* name, const char* whenAbsent, const QByteArray& after) {
            QTest::newRow(title) << file << before << name << whenAbsent << after;
        };
        const char* gravity = "physics/2d/default_gravity";
        row("no section", "project.godot", "[a]\n\nb=1\n", gravity, "5.0",
            "[a]\n\nb=1\n\n[physics]\n\n2d/default_gravity=7.0\n");
        row("in its section", "project.godot", "[physics]\r\n\r\nb=1 ; c\r\n\r\n[z]\r\n", gravity,
            "5.0", "[physics]\r\n\r\nb=1 ; c\r\n2d/default_gravity=7.0\r\n\r\n[z]\r\n");
        row("after the script", "a.tres", "[gd_resource]\n[resource]\nscript = ExtResource(\"1\")",
            "jump.y", "Vector2(1, 5)",
            "[gd_resource]\n[resource]\nscript = ExtResource(\"1\")\njump = Vector2(1, 7)");
        row("in its node", "a.tscn", "[gd_scene]\n[node name=\"T\" parent=\".\"]\n\n[connection]\n",
            "T:wait_time", "5.0",
            "[gd_scene]\n[node name=\"T\" parent=\".\"]\nwait_time = 7.0\n\n[connection]\n");
    }

    void insertsAKeyThatGodotLeftOut() {
        QFETCH(QString, file);
        QFETCH(QByteArray, before);
        QFETCH(QString, name);
        QFETCH(QString, whenAbsent);
        QCOMPARE(findLiteral(file, before, name, whenAbsent).value, 5);
        QCOMPARE(findLiteral(file, before, name, whenAbsent).line, 0);
        QCOMPARE(withNumber(file, before, name, 5, whenAbsent), before);
        QTEST(withNumber(file, before, name, 7, whenAbsent), "after");
    }

    void refusesWhatItCannotWriteSafely() {
        const auto refusalOf = [](const char* file, const char* text, const char* name,
                                  double value, const char* whenAbsent = "") {
            return refusal([&] { withNumber(file, text, name, value, whenAbsent); });
        };
        VERIFY_CONTAINS(refusalOf("a.gd", "var a: int = 1", "a", 1.5), "it is an integer");
        VERIFY_CONTAINS(refusalOf("a.cs", "byte a = 1;", "a", 256), "from 0 to 255");
        VERIFY_CONTAINS(refusalOf("a.gd", "var a = b * 2", "a", 1), "is gone");
        VERIFY_CONTAINS(refusalOf("a.js", "a = 1\na = 2", "a", 3), "line 1 or 2");
        VERIFY_CONTAINS(refusalOf("a.js", "a = 1", "a (1 of 2)", 3), "ambiguous");
        VERIFY_CONTAINS(refusalOf("a.py", "a = 1", "a", 3), "only in GDScript");
        const char* scene = "[gd_scene]\n[node name=\"A\"]\nb = \"text\"\n";
        VERIFY_CONTAINS(refusalOf("a.tscn", scene, "T:a", 2, "1.0"), "with the node");
        VERIFY_CONTAINS(refusalOf("a.tscn", scene, "b", 2, "1.0"), "no longer a plain number");
        VERIFY_CONTAINS(refusalOf("a.tscn", scene, "a", 2, "1.0\nscript = null"),
                        "must be a number");
        VERIFY_CONTAINS(refusalOf("a.tscn", scene, "c = 1\na", 2, "1.0"), "plain number");
    }
};

HANGTIME_SUITE(LiteralsTest)

} // namespace hangtime::test

#include "literals_test.moc"
