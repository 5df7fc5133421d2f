// Hangtime's three controllers for C, and for any language that can call C.
//
// Only the `create` functions allocate. No function throws, and one that fails changes
// nothing. A character belongs to one thread at a time; a world never changes and can be shared.
#ifndef HANGTIME_C_API_H
#define HANGTIME_C_API_H

// NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C
#include <stddef.h>
#include <stdint.h>

#if !defined(_WIN32)
#define HANGTIME_API __attribute__((visibility("default")))
#elif defined(HANGTIME_BUILDING_C_API)
#define HANGTIME_API __declspec(dllexport)
#else
#define HANGTIME_API __declspec(dllimport)
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef enum HangtimeStatus {
    HANGTIME_OK,
    HANGTIME_UNKNOWN_MODE,
    HANGTIME_UNKNOWN_CONSTANT,
    HANGTIME_UNKNOWN_CHOICE,
    HANGTIME_OUT_OF_LIMITS,
    HANGTIME_NOT_WHOLE,
    HANGTIME_BAD_RECTANGLE,
    HANGTIME_TOO_MANY_RECTANGLES,
    HANGTIME_INSIDE_SOLID,
    HANGTIME_WRONG_MODE,
    HANGTIME_BAD_STATE,
    HANGTIME_OUT_OF_MEMORY,
    HANGTIME_BAD_PIECE
} HangtimeStatus;

/// A tick's input is the OR of those that are held.
enum HangtimeAction {
    HANGTIME_LEFT = 1,
    HANGTIME_RIGHT = 2,
    HANGTIME_UP = 4,
    HANGTIME_DOWN = 8,
    HANGTIME_JUMP = 16,
    HANGTIME_DASH = 32
};

/// +y is up.
typedef struct HangtimeRect {
    double left, bottom, right, top;
} HangtimeRect;

typedef struct HangtimePoint {
    double x, y;
} HangtimePoint;

/// One piece of a level. Leave what its kind has no use for at 0.
typedef struct HangtimePiece {
    const char* kind; ///< the key of its list in a level file: "solids", "hazards" and so on
    int32_t one_way;  ///< a moving platform holds only from above
    const HangtimePoint* points; ///< the corners of a polygon or line, or a platform's path
    size_t point_count;
    HangtimeRect rect;   ///< of every kind that has no corners
    double speed;        ///< of a spring
    double seconds;      ///< for a platform to go there and back
    const double* times; ///< null, or when a platform is at each point, as in a level file
} HangtimePiece;

/// Which piece was refused, and why.
typedef struct HangtimeFault {
    size_t piece;
    char text[124];
} HangtimeFault;

/// A character of the modes `platformer` and `parkour`.
typedef struct HangtimeBody {
    double x, y; ///< the middle of the feet
    double vx, vy;
    double width, height; ///< of the box that collides
    int32_t facing;       ///< -1 or +1
    int32_t grounded;
    int32_t jumped;   ///< a jump began on the last tick
    const char* move; ///< as in a trace: "run", "vault", "dead" and so on; never freed
} HangtimeBody;

/// A character of the mode `tunnel`.
typedef struct HangtimeRunner {
    double angle, height, depth;
    double turn_speed, rise_speed, run_speed;
    int64_t hits;
    int64_t next_root, next_trampoline; ///< the first of each that has not been passed
    int32_t grounded;
} HangtimeRunner;

/// The middle of a root, or of a trampoline's near edge.
typedef struct HangtimeFeature {
    double depth, angle;
} HangtimeFeature;

typedef struct HangtimeWorld HangtimeWorld;
typedef struct HangtimeCharacter HangtimeCharacter;

HANGTIME_API const char* hangtime_status_text(HangtimeStatus status);

/// Copies the rectangles. A list may be NULL if its count is 0.
HANGTIME_API HangtimeStatus hangtime_world_create(const HangtimeRect* solids, size_t solid_count,
                                                  const HangtimeRect* one_way, size_t one_way_count,
                                                  HangtimeWorld** world);
/// Copies pieces of any kind. With HANGTIME_BAD_PIECE it fills `fault`, unless that is NULL.
HANGTIME_API HangtimeStatus hangtime_world_create_from_pieces(const HangtimePiece* pieces,
                                                              size_t count, HangtimeWorld** world,
                                                              HangtimeFault* fault);
HANGTIME_API void hangtime_world_destroy(HangtimeWorld* world);
/// Each `kind` that a piece may have, from 0, and NULL after the last.
HANGTIME_API const char* hangtime_piece_kind(size_t index);

/// `mode` is "platformer", "parkour" or "tunnel". The constants start as in the preset of that
/// name.
HANGTIME_API HangtimeStatus hangtime_create(const char* mode, HangtimeCharacter** character);
HANGTIME_API void hangtime_destroy(HangtimeCharacter* character);

/// Keys are those of a preset file. A switch is 0 or 1, and a choice is its index. The state is
/// kept, so this can follow a slider.
HANGTIME_API HangtimeStatus hangtime_set(HangtimeCharacter* character, const char* key,
                                         double value);
HANGTIME_API HangtimeStatus hangtime_set_choice(HangtimeCharacter* character, const char* key,
                                                const char* choice);
HANGTIME_API HangtimeStatus hangtime_get(const HangtimeCharacter* character, const char* key,
                                         double* value);
HANGTIME_API HangtimeStatus hangtime_limits(const HangtimeCharacter* character, const char* key,
                                            double* low, double* high);

/// Starts afresh. A NULL world is an empty one; the tunnel ignores the world and the place.
HANGTIME_API HangtimeStatus hangtime_spawn(HangtimeCharacter* character, const HangtimeWorld* world,
                                           double x, double y);
/// Advances by 1 / `tick_rate` seconds.
HANGTIME_API void hangtime_step(HangtimeCharacter* character, const HangtimeWorld* world,
                                uint32_t input);

HANGTIME_API HangtimeStatus hangtime_body(const HangtimeCharacter* character, HangtimeBody* body);
/// Returns how many goals the body touches, and writes the numbers of up to `capacity` of them.
/// Goals count from 0 in the order given. A dead body touches none.
HANGTIME_API size_t hangtime_goals_touched(const HangtimeCharacter* character,
                                           const HangtimeWorld* world, size_t* goals,
                                           size_t capacity);
/// Where to draw a moving platform on the character's tick. They count from 0 in the order given.
HANGTIME_API HangtimeStatus hangtime_platform(const HangtimeCharacter* character,
                                              const HangtimeWorld* world, size_t index,
                                              HangtimeRect* rect);
HANGTIME_API HangtimeStatus hangtime_runner(const HangtimeCharacter* character,
                                            HangtimeRunner* runner);
HANGTIME_API HangtimeStatus hangtime_root(const HangtimeCharacter* character, int64_t index,
                                          HangtimeFeature* root);
HANGTIME_API HangtimeStatus hangtime_trampoline(const HangtimeCharacter* character, int64_t index,
                                                HangtimeFeature* trampoline);

/// The state without the constants, as bytes for this version of the library to restore. `size`
/// is that of `hangtime_state_size`.
HANGTIME_API size_t hangtime_state_size(const HangtimeCharacter* character);
HANGTIME_API HangtimeStatus hangtime_save(const HangtimeCharacter* character, void* bytes,
                                          size_t size);
HANGTIME_API HangtimeStatus hangtime_restore(HangtimeCharacter* character, const void* bytes,
                                             size_t size);

#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-*, readability-identifier-naming)

#endif
