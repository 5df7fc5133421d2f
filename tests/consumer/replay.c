// replay SCRIPT TRACE: plays a script through the C API, and writes four doubles a tick.
// Its lines are: mode NAME, set KEY VALUE, solid or one_way LEFT BOTTOM RIGHT TOP, spawn X Y, and
// step INPUT.
#include <hangtime/c_api.h>
#include <stdio.h>
#include <stdlib.h>

enum { mostRects = 64 };

static void require(HangtimeStatus status) {
    if (status != HANGTIME_OK) {
        fprintf(stderr, "%s\n", hangtime_status_text(status));
        exit(1);
    }
}

static int readRect(const char* line, const char* format, HangtimeRect* r) {
    return sscanf(line, format, &r->left, &r->bottom, &r->right, &r->top) == 4;
}

static void writeTick(const HangtimeCharacter* character, FILE* trace) {
    HangtimeBody b;
    HangtimeRunner r;
    if (hangtime_body(character, &b) == HANGTIME_OK) {
        fwrite((double[]){b.x, b.y, b.vx, b.vy}, sizeof(double), 4, trace);
    } else {
        require(hangtime_runner(character, &r));
        fwrite((double[]){r.angle, r.height, r.depth, (double)r.hits}, sizeof(double), 4, trace);
    }
}

int main(int argc, char** argv) {
    FILE* script = argc == 3 ? fopen(argv[1], "r") : NULL;
    FILE* trace = script ? fopen(argv[2], "wb") : NULL;
    if (!trace)
        return 2;

    HangtimeCharacter* character = NULL;
    HangtimeWorld* world = NULL;
    HangtimeRect solids[mostRects], oneWay[mostRects];
    size_t solidCount = 0, oneWayCount = 0;
    char line[256], name[64];
    double x, y;
    unsigned input;
    while (fgets(line, sizeof line, script)) {
        if (sscanf(line, "step %u", &input) == 1) {
            hangtime_step(character, world, input);
            writeTick(character, trace);
        } else if (sscanf(line, "mode %63s", name) == 1) {
            require(hangtime_create(name, &character));
        } else if (sscanf(line, "set %63s %lf", name, &x) == 2) {
            require(hangtime_set(character, name, x));
        } else if (solidCount < mostRects &&
                   readRect(line, "solid %lf %lf %lf %lf", &solids[solidCount])) {
            ++solidCount;
        } else if (oneWayCount < mostRects &&
                   readRect(line, "one_way %lf %lf %lf %lf", &oneWay[oneWayCount])) {
            ++oneWayCount;
        } else if (sscanf(line, "spawn %lf %lf", &x, &y) == 2) {
            if (!world)
                require(hangtime_world_create(solids, solidCount, oneWay, oneWayCount, &world));
            require(hangtime_spawn(character, world, x, y));
        } else {
            return 2;
        }
    }
    hangtime_destroy(character);
    hangtime_world_destroy(world);
    return fclose(script) | fclose(trace);
}
