// The C API, through its shared library.
#include "core/embed/c_api.h"
#include "core/modes/modes.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class CApiTest : public QObject {
    Q_OBJECT

    using Character = std::unique_ptr<HangtimeCharacter, decltype(&hangtime_destroy)>;
    using Room = std::unique_ptr<HangtimeWorld, decltype(&hangtime_world_destroy)>;

    static Character create(std::string_view mode) {
        HangtimeCharacter* character = nullptr;
        hangtime_create(std::string(mode).c_str(), &character);
        return {character, hangtime_destroy};
    }

    static Room flatRoom() {
        const HangtimeRect ground = {-1e4, -9, 1e4, 0};
        HangtimeWorld* world = nullptr;
        hangtime_world_create(&ground, 1, nullptr, 0, &world);
        return {world, hangtime_world_destroy};
    }

    static double valueOf(const Character& character, const char* key) {
        double value = -1;
        hangtime_get(character.get(), key, &value);
        return value;
    }

    static QList<double> placeOf(const Character& character) {
        HangtimeBody body{};
        HangtimeRunner runner{};
        hangtime_body(character.get(), &body);
        hangtime_runner(character.get(), &runner);
        return {body.x, body.y, runner.angle, runner.height, runner.depth};
    }

private slots:
    void everyConstantStartsAsInItsPresetAndKeepsToItsLimits() {
        for (const Mode* mode : allModes()) {
            const Character character = create(mode->key);
            const Setup preset = setupOf(QString::fromStdString(std::string(mode->key)));
            for (const Constant& constant : mode->constants) {
                const std::string key(constant.key);
                const auto set = [&](double value) {
                    return hangtime_set(character.get(), key.c_str(), value);
                };
                Limits limits;
                hangtime_limits(character.get(), key.c_str(), &limits.low, &limits.high);
                QCOMPARE(limits, constant.limits);
                for (const double value : {limits.low - 1, limits.high + 1, std::nan("")})
                    QCOMPARE(set(value), HANGTIME_OUT_OF_LIMITS);
                QCOMPARE(valueOf(character, key.c_str()), preset.get(key));
                QCOMPARE(set(limits.low + 0.5), constant.kind == Constant::Kind::Number
                                                    ? HANGTIME_OK
                                                    : HANGTIME_NOT_WHOLE);
                QCOMPARE(set(limits.high), HANGTIME_OK);
                QCOMPARE(valueOf(character, key.c_str()), limits.high);
            }
        }
    }

    void aPlatformKeepsToItsTimes() {
        const std::array<HangtimePoint, 3> path = {{{0, 0}, {0, 0}, {240, 0}}};
        const std::array<double, 3> times = {0, 0.25, 1.25};
        const HangtimePiece piece = {.kind = "movers",
                                     .points = path.data(),
                                     .point_count = 3,
                                     .rect = {0, -9, 50, 0},
                                     .seconds = 1.25,
                                     .times = times.data()};
        HangtimeWorld* world = nullptr;
        QCOMPARE(hangtime_world_create_from_pieces(&piece, 1, &world, nullptr), HANGTIME_OK);
        const Room room(world, hangtime_world_destroy);
        const Character hero = create("platformer");
        hangtime_spawn(hero.get(), world, 0, 0);
        for (int tick = 0; tick < 30; ++tick)
            hangtime_step(hero.get(), world, 0);
        HangtimeRect platform{};
        QCOMPARE(hangtime_platform(hero.get(), world, 0, &platform), HANGTIME_OK);
        COMPARE_NEAR(platform.left, 60, 1e-9);
    }

    void aWorldHoldsEveryKindOfPiece() {
        const std::array<HangtimePoint, 2> path = {{{0, 0}, {240, 0}}};
        std::vector<HangtimePiece> pieces = {{.kind = "movers",
                                              .points = path.data(),
                                              .point_count = 2,
                                              .rect = {-50, -9, 50, 0},
                                              .seconds = 2},
                                             {.kind = "goals", .rect = {900, 0, 909, 9}},
                                             {.kind = "goals", .rect = {100, 0, 109, 9}},
                                             {.kind = "hazards", .rect = {126, 0, 140, 9}}};
        HangtimeWorld* world = nullptr;
        QCOMPARE(hangtime_world_create_from_pieces(pieces.data(), pieces.size(), &world, nullptr),
                 HANGTIME_OK);
        const Room room(world, hangtime_world_destroy);
        const Character hero = create("platformer");
        hangtime_spawn(hero.get(), world, 0, 0);
        for (int tick = 0; tick < 25; ++tick)
            hangtime_step(hero.get(), world, 0);
        HangtimeRect platform{};
        QCOMPARE(hangtime_platform(hero.get(), world, 0, &platform), HANGTIME_OK);
        COMPARE_NEAR(platform.left, 50, 1e-9);
        QCOMPARE(hangtime_platform(hero.get(), world, 1, &platform), HANGTIME_OUT_OF_LIMITS);
        std::size_t goal = 0;
        QCOMPARE(hangtime_goals_touched(hero.get(), world, &goal, 1), 1U);
        QCOMPARE(goal, 1U);

        hangtime_step(hero.get(), world, 0);
        HangtimeBody body{};
        hangtime_body(hero.get(), &body);
        QCOMPARE(body.move, "dead");
        QCOMPARE(hangtime_goals_touched(hero.get(), world, nullptr, 0), 0U);

        for (const auto& [piece, why] :
             {std::pair(HangtimePiece{.kind = "lava"}, "no such kind"),
              {{.kind = "polygons", .points = path.data(), .point_count = 2}, "at least 3"},
              {{.kind = "springs", .rect = {0, 0, 1, 1}, .speed = std::nan("")}, "speed"}}) {
            pieces[2] = piece;
            HangtimeFault fault{};
            QCOMPARE(
                hangtime_world_create_from_pieces(pieces.data(), pieces.size(), &world, &fault),
                HANGTIME_BAD_PIECE);
            QCOMPARE(fault.piece, 2U);
            VERIFY_CONTAINS(fault.text, why);
        }
    }

    void unknownNamesAreRefused() {
        HangtimeCharacter* none = nullptr;
        QCOMPARE(hangtime_create("kart", &none), HANGTIME_UNKNOWN_MODE);
        const Character hero = create("platformer");
        QCOMPARE(hangtime_set(hero.get(), "gravity", 9), HANGTIME_UNKNOWN_CONSTANT);
        QCOMPARE(hangtime_set_choice(hero.get(), "cut_mode", "halve"), HANGTIME_UNKNOWN_CHOICE);
        QCOMPARE(hangtime_set_choice(hero.get(), "jump_cut", "none"), HANGTIME_UNKNOWN_CHOICE);
        QCOMPARE(hangtime_set_choice(hero.get(), "cut_mode", "sustain"), HANGTIME_OK);
        QCOMPARE(valueOf(hero, "cut_mode"), 4);
    }

    void badRectanglesAndSpawnsAreRefused() {
        HangtimeWorld* none = nullptr;
        for (const HangtimeRect& rect :
             {HangtimeRect{0, 0, 0, 1}, HangtimeRect{0, 2, 1, 1}, HangtimeRect{0, 0, 2e9, 1},
              HangtimeRect{0, std::nan(""), 1, 1}})
            QCOMPARE(hangtime_world_create(nullptr, 0, &rect, 1, &none), HANGTIME_BAD_RECTANGLE);
        const std::vector<HangtimeRect> many(1'000'001, {0, 0, 1, 1});
        QCOMPARE(hangtime_world_create(many.data(), many.size(), nullptr, 0, &none),
                 HANGTIME_TOO_MANY_RECTANGLES);
        QCOMPARE(none, nullptr);

        const Character hero = create("parkour");
        QCOMPARE(hangtime_spawn(hero.get(), flatRoom().get(), 0, -1), HANGTIME_INSIDE_SOLID);
        QCOMPARE(hangtime_spawn(hero.get(), nullptr, std::nan(""), 0), HANGTIME_OUT_OF_LIMITS);
    }

    void aConstantChangesInMidJump() {
        const Character hero = create("platformer");
        const Room room = flatRoom();
        QCOMPARE(hangtime_spawn(hero.get(), room.get(), 0, 0), HANGTIME_OK);
        hangtime_step(hero.get(), room.get(), HANGTIME_JUMP);
        hangtime_set(hero.get(), "gravity_up", 6000);
        hangtime_step(hero.get(), room.get(), HANGTIME_JUMP);
        HangtimeBody body{};
        QCOMPARE(hangtime_body(hero.get(), &body), HANGTIME_OK);
        QCOMPARE(body.vy, 1340 - 2800.0 / 60 - 100);
        QCOMPARE(body.move, "jump");
    }

    void theTunnelHasFeaturesAndNoBody() {
        HangtimeBody body{};
        HangtimeFeature feature{};
        QCOMPARE(hangtime_body(create("tunnel").get(), &body), HANGTIME_WRONG_MODE);
        QCOMPARE(hangtime_root(create("parkour").get(), 0, &feature), HANGTIME_WRONG_MODE);
        QCOMPARE(hangtime_root(create("tunnel").get(), -1, &feature), HANGTIME_OUT_OF_LIMITS);
        QCOMPARE(hangtime_root(create("tunnel").get(), 2, &feature), HANGTIME_OK);
        QCOMPARE(feature.depth, 5 * 14);
    }

    void aRestoredCharacterGoesOnAsTheSavedOneDid() {
        const Room room = flatRoom();
        for (const Mode* mode : allModes()) {
            const Character first = create(mode->key);
            const Character second = create(mode->key);
            const auto play = [&](const Character& character, std::uint64_t seed) {
                for (const Input input : variedTape(seed, 300))
                    hangtime_step(character.get(), room.get(), input);
                return placeOf(character);
            };
            const QList<double> atSave = play(first, 1);
            std::vector<char> saved(hangtime_state_size(first.get()));
            QCOMPARE(hangtime_save(first.get(), saved.data(), saved.size()), HANGTIME_OK);
            QVERIFY(placeOf(second) != atSave);
            QCOMPARE(hangtime_restore(second.get(), saved.data(), saved.size()), HANGTIME_OK);
            QVERIFY(play(second, 2) == play(first, 2));

            QCOMPARE(hangtime_save(first.get(), saved.data(), saved.size() - 1),
                     HANGTIME_BAD_STATE);
            QCOMPARE(hangtime_restore(first.get(), saved.data(), saved.size() - 1),
                     HANGTIME_BAD_STATE);
            ++saved[0];
            QCOMPARE(hangtime_restore(first.get(), saved.data(), saved.size()), HANGTIME_BAD_STATE);
        }
    }
};

HANGTIME_SUITE(CApiTest)

} // namespace hangtime::test

#include "c_api_test.moc"
