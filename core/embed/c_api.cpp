#include "core/embed/c_api.h"

#include "core/controller/collision/piece_faults.h"
#include "core/embed/character.h"
#include "core/embed/pieces.h"

#include <cstring>
#include <new>

using namespace hangtime;
using embed::Character;

struct HangtimeWorld {
    World world;
};

struct HangtimeCharacter {
    embed::AnyCharacter mode;
};

namespace {

static_assert(HANGTIME_LEFT == action::left && HANGTIME_RIGHT == action::right &&
              HANGTIME_UP == action::up && HANGTIME_DOWN == action::down &&
              HANGTIME_JUMP == action::jump && HANGTIME_DASH == action::dash);

constexpr Limits coordinates = {-1e9, 1e9};

/// Ahead of a saved state: the layout's version, to which the mode's place in the variant is added.
constexpr std::uint64_t stateTag = 0x48414e4754490100;

const World emptyWorld;

const World& worldOf(const HangtimeWorld* world) {
    return world != nullptr ? world->world : emptyWorld;
}

template <class Work>
HangtimeStatus allocating(Work work) {
#ifdef __cpp_exceptions
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return HANGTIME_OUT_OF_MEMORY;
    }
#else
    return work();
#endif
}

bool copyRectangles(std::span<const HangtimeRect> from, std::vector<Rect>& to) {
    to.reserve(from.size());
    for (const auto& [left, bottom, right, top] : from) {
        if (!(coordinates.low <= left && left < right && right <= coordinates.high &&
              coordinates.low <= bottom && bottom < top && top <= coordinates.high))
            return false;
        to.push_back({left, bottom, right, top});
    }
    return true;
}

/// Calls `use(character, field)` with the row that has this key.
template <class Handle, class Use>
HangtimeStatus withConstant(Handle* handle, const char* key, Use use) {
    return std::visit(
        [&](auto& character) {
            const auto* field = character.find(key);
            return field != nullptr ? use(character, *field) : HANGTIME_UNKNOWN_CONSTANT;
        },
        handle->mode);
}

/// Calls `use(character)` if it is of a side-view mode.
template <class Use>
HangtimeStatus withBody(const HangtimeCharacter* handle, Use use) {
    if (const auto* hero = std::get_if<Character<Platformer>>(&handle->mode))
        use(*hero);
    else if (const auto* runner = std::get_if<Character<Parkour>>(&handle->mode))
        use(*runner);
    else
        return HANGTIME_WRONG_MODE;
    return HANGTIME_OK;
}

HangtimeStatus findFeature(const HangtimeCharacter* handle,
                           Tunnel::Feature (Tunnel::*kind)(std::int64_t) const, std::int64_t index,
                           HangtimeFeature* result) {
    const auto* runner = std::get_if<Character<Tunnel>>(&handle->mode);
    if (runner == nullptr)
        return HANGTIME_WRONG_MODE;
    if (index < 0 || index == INT64_MAX)
        return HANGTIME_OUT_OF_LIMITS;
    const Tunnel::Feature feature = (runner->controller.*kind)(index);
    *result = {feature.depth, feature.angle};
    return HANGTIME_OK;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the parameters are named as in C

const char* hangtime_status_text(HangtimeStatus status) {
    switch (status) {
    case HANGTIME_OK: return "no error";
    case HANGTIME_UNKNOWN_MODE: return "the mode is not platformer, parkour or tunnel";
    case HANGTIME_UNKNOWN_CONSTANT: return "this mode has no such constant";
    case HANGTIME_UNKNOWN_CHOICE: return "the constant has no such choice";
    case HANGTIME_OUT_OF_LIMITS: return "the value is outside its limits";
    case HANGTIME_NOT_WHOLE: return "the value is not a whole number";
    case HANGTIME_BAD_RECTANGLE: return "a rectangle is empty, or more than 1e9 from the origin";
    case HANGTIME_TOO_MANY_RECTANGLES: return "a list has more than 1000000 rectangles";
    case HANGTIME_INSIDE_SOLID: return "the body would start inside a solid";
    case HANGTIME_WRONG_MODE: return "the character is of another mode";
    case HANGTIME_BAD_STATE: return "the bytes are not a saved state of this mode and version";
    case HANGTIME_BAD_PIECE: return "a piece is not sound";
    case HANGTIME_OUT_OF_MEMORY: return "out of memory";
    }
    return "unknown status";
}

HangtimeStatus hangtime_world_create(const HangtimeRect* solids, size_t solid_count,
                                     const HangtimeRect* one_way, size_t one_way_count,
                                     HangtimeWorld** world) {
    if (std::max(solid_count, one_way_count) > mostPiecesOfAKind)
        return HANGTIME_TOO_MANY_RECTANGLES;
    return allocating([&] {
        std::vector<Rect> walls;
        std::vector<Rect> platforms;
        if (!copyRectangles({solids, solid_count}, walls) ||
            !copyRectangles({one_way, one_way_count}, platforms))
            return HANGTIME_BAD_RECTANGLE;
        *world = new HangtimeWorld{World(walls, platforms)};
        return HANGTIME_OK;
    });
}

HangtimeStatus hangtime_world_create_from_pieces(const HangtimePiece* pieces, size_t count,
                                                 HangtimeWorld** world, HangtimeFault* fault) {
    return allocating([&] {
        std::vector<Piece> copies;
        const std::string why = embed::copyPieces({pieces, count}, copies);
        if (why.empty()) {
            *world = new HangtimeWorld{World(copies)};
            return HANGTIME_OK;
        }
        if (fault != nullptr) {
            *fault = {copies.size(), {}};
            why.copy(fault->text, sizeof fault->text - 1);
        }
        return HANGTIME_BAD_PIECE;
    });
}

const char* hangtime_piece_kind(size_t index) {
    return index < pieceKinds.size() ? pieceKinds[index].key.data() : nullptr;
}

void hangtime_world_destroy(HangtimeWorld* world) {
    delete world;
}

HangtimeStatus hangtime_create(const char* mode, HangtimeCharacter** character) {
    const std::string_view key = mode;
    return allocating([&] {
        if (key == "platformer")
            *character =
                new HangtimeCharacter{Character<Platformer>(platformer::fields, platformer::moves)};
        else if (key == "parkour")
            *character = new HangtimeCharacter{Character<Parkour>(parkour::fields, parkour::moves)};
        else if (key == "tunnel")
            *character = new HangtimeCharacter{Character<Tunnel>(tunnel::fields)};
        else
            return HANGTIME_UNKNOWN_MODE;
        return HANGTIME_OK;
    });
}

void hangtime_destroy(HangtimeCharacter* character) {
    delete character;
}

HangtimeStatus hangtime_set(HangtimeCharacter* character, const char* key, double value) {
    return withConstant(character, key,
                        [&](auto& self, const auto& field) { return self.set(field, value); });
}

HangtimeStatus hangtime_set_choice(HangtimeCharacter* character, const char* key,
                                   const char* choice) {
    return withConstant(character, key, [&](auto& self, const auto& field) {
        const auto found = std::find(field.choices.begin(), field.choices.end(), choice);
        return found == field.choices.end()
                   ? HANGTIME_UNKNOWN_CHOICE
                   : self.set(field, static_cast<double>(found - field.choices.begin()));
    });
}

HangtimeStatus hangtime_get(const HangtimeCharacter* character, const char* key, double* value) {
    return withConstant(character, key, [&](const auto& self, const auto& field) {
        *value = field.get(self.controller.params());
        return HANGTIME_OK;
    });
}

HangtimeStatus hangtime_limits(const HangtimeCharacter* character, const char* key, double* low,
                               double* high) {
    return withConstant(character, key, [&](const auto& /*self*/, const Constant& constant) {
        *low = constant.limits.low;
        *high = constant.limits.high;
        return HANGTIME_OK;
    });
}

HangtimeStatus hangtime_spawn(HangtimeCharacter* character, const HangtimeWorld* world, double x,
                              double y) {
    return std::visit(
        [&]<class Controller>(Character<Controller>& self) {
            if constexpr (Character<Controller>::hasBody) {
                if (!coordinates.contains(x) || !coordinates.contains(y))
                    return HANGTIME_OUT_OF_LIMITS;
                if (!fits(worldOf(world), self.controller.body({}), {x, y}))
                    return HANGTIME_INSIDE_SOLID;
                self.state = self.controller.spawn(worldOf(world), {x, y});
            } else {
                self.state = self.controller.spawn();
            }
            return HANGTIME_OK;
        },
        character->mode);
}

void hangtime_step(HangtimeCharacter* character, const HangtimeWorld* world, uint32_t input) {
    std::visit(
        [&]<class Controller>(Character<Controller>& self) {
            if constexpr (Character<Controller>::hasBody)
                self.controller.step(self.state, input, worldOf(world));
            else
                self.controller.step(self.state, input);
        },
        character->mode);
}

HangtimeStatus hangtime_body(const HangtimeCharacter* character, HangtimeBody* body) {
    return withBody(character, [&](const auto& self) { *body = self.body(); });
}

size_t hangtime_goals_touched(const HangtimeCharacter* character, const HangtimeWorld* world,
                              size_t* goals, size_t capacity) {
    std::size_t count = 0;
    withBody(character, [&](const auto& self) {
        const Rect box = self.controller.body(self.state).at(self.state.position);
        for (const Block* goal : worldOf(world).goalsNear(box)) {
            if (self.state.isDead() || !goal->overlaps(box))
                continue;
            if (count < capacity)
                goals[count] = goal->index;
            ++count;
        }
    });
    return count;
}

HangtimeStatus hangtime_platform(const HangtimeCharacter* character, const HangtimeWorld* world,
                                 size_t index, HangtimeRect* rect) {
    const std::span<const Platform> platforms = worldOf(world).platforms();
    if (index >= platforms.size())
        return HANGTIME_OUT_OF_LIMITS;
    return withBody(character, [&](const auto& self) {
        const Rect now =
            platforms[index].at(timeOf(self.state.tick, self.controller.params().tickRate));
        *rect = {now.left, now.bottom, now.right, now.top};
    });
}

HangtimeStatus hangtime_runner(const HangtimeCharacter* character, HangtimeRunner* runner) {
    const auto* self = std::get_if<Character<Tunnel>>(&character->mode);
    if (self == nullptr)
        return HANGTIME_WRONG_MODE;
    const Tunnel::State& state = self->state;
    *runner = {state.angle,    state.height, state.depth,    state.turnSpeed,      state.riseSpeed,
               state.runSpeed, state.hits,   state.nextRoot, state.nextTrampoline, state.grounded};
    return HANGTIME_OK;
}

HangtimeStatus hangtime_root(const HangtimeCharacter* character, int64_t index,
                             HangtimeFeature* root) {
    return findFeature(character, &Tunnel::root, index, root);
}

HangtimeStatus hangtime_trampoline(const HangtimeCharacter* character, int64_t index,
                                   HangtimeFeature* trampoline) {
    return findFeature(character, &Tunnel::trampoline, index, trampoline);
}

size_t hangtime_state_size(const HangtimeCharacter* character) {
    return std::visit([](const auto& self) { return sizeof stateTag + sizeof self.state; },
                      character->mode);
}

HangtimeStatus hangtime_save(const HangtimeCharacter* character, void* bytes, size_t size) {
    if (size != hangtime_state_size(character))
        return HANGTIME_BAD_STATE;
    const std::uint64_t tag = stateTag + character->mode.index();
    std::memcpy(bytes, &tag, sizeof tag);
    void* const rest = static_cast<char*>(bytes) + sizeof tag;
    std::visit([&](const auto& self) { std::memcpy(rest, &self.state, sizeof self.state); },
               character->mode);
    return HANGTIME_OK;
}

HangtimeStatus hangtime_restore(HangtimeCharacter* character, const void* bytes, size_t size) {
    const std::uint64_t tag = stateTag + character->mode.index();
    if (size != hangtime_state_size(character) || std::memcmp(bytes, &tag, sizeof tag) != 0)
        return HANGTIME_BAD_STATE;
    const void* const rest = static_cast<const char*>(bytes) + sizeof tag;
    return std::visit([&](auto& self) { return self.restore(rest); }, character->mode);
}

// NOLINTEND(readability-identifier-naming)
