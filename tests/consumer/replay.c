// replay SCRIPT TRACE: plays a script through the C API, and writes four doubles a tick.
// Its lines are: mode NAME, set KEY VALUE, piece KIND LEFT BOTTOM RIGHT TOP SPEED SECONDS ONE_WAY,
// point X Y (of the last piece), spawn X Y, and step INPUT.
#include <hangtime/c_api.h>
#include <stdio.h>
#include <stdlib.h>

enum { mostPieces = 64, mostPoints = 256 };

static void require(HangtimeStatus status) {
    if (status != HANGTIME_OK) {
        fprintf(stderr, "%s\n", hangtime_status_text(status));
        exit(1);
    }
}

static int readPiece(const char* line, char* kind, HangtimePiece* p) {
    p->times = NULL;
    return sscanf(line, "piece %31s %lf %lf %lf %lf %lf %lf %d", kind, &p->rect.left,
                  &p->rect.bottom, &p->rect.right, &p->rect.top, &p->speed, &p->seconds,
                  &p->one_way) == 8;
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
    HangtimePiece pieces[mostPieces];
    HangtimePoint points[mostPoints];
    char kinds[mostPieces][32];
    size_t pieceCount = 0, pointCount = 0;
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
        } else if (pieceCount < mostPieces &&
                   readPiece(line, kinds[pieceCount], &pieces[pieceCount])) {
            pieces[pieceCount].kind = kinds[pieceCount];
            pieces[pieceCount].points = &points[pointCount];
            pieces[pieceCount++].point_count = 0;
        } else if (pieceCount > 0 && pointCount < mostPoints &&
                   sscanf(line, "point %lf %lf", &x, &y) == 2) {
            points[pointCount++] = (HangtimePoint){x, y};
            ++pieces[pieceCount - 1].point_count;
        } else if (sscanf(line, "spawn %lf %lf", &x, &y) == 2) {
            if (!world)
                require(hangtime_world_create_from_pieces(pieces, pieceCount, &world, NULL));
            require(hangtime_spawn(character, world, x, y));
        } else {
            return 2;
        }
    }
    hangtime_destroy(character);
    hangtime_world_destroy(world);
    return fclose(script) | fclose(trace);
}
