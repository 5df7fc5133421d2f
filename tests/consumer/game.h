// Plays the three controllers through their C++ headers, wherever those come from.
#pragma once

#include <hangtime/parkour.h>
#include <hangtime/platformer.h>
#include <hangtime/random.h>
#include <hangtime/tunnel.h>

#include <bit>
#include <vector>

/// A hash of every position in a long run of each.
inline std::uint64_t playGame() {
    using namespace hangtime;
    const World room(
        std::vector<Rect>{{-999, -9, 999, 0}, {-999, 0, -700, 380}, {300, 0, 999, 250}});
    const World roofs(std::vector<Rect>{{-99, -1, 99, 0}, {-4.4, 0, -4.1, 0.9}, {5.3, 0, 9, 2.7}});
    const Platformer platformer({.integrator = Integrator::Trapezoid});
    const Parkour parkour({});
    const Tunnel tunnel({});

    std::uint64_t hash = 0;
    Random random(1);
    for (int life = 0; life < 100; ++life) {
        auto hero = platformer.spawn(room, {});
        auto racer = parkour.spawn(roofs, {});
        auto runner = tunnel.spawn();
        Input input = action::none;
        for (int tick = 0; tick < 1000; ++tick) {
            if (random.below(10) == 0)
                input ^= 1U << static_cast<unsigned>(random.below(6));
            platformer.step(hero, input, room);
            parkour.step(racer, input, roofs);
            tunnel.step(runner, input);
            for (const double value : {hero.position.x, hero.position.y, racer.position.x,
                                       racer.position.y, runner.angle, runner.height, runner.depth})
                hash = Random(hash ^ std::bit_cast<std::uint64_t>(value)).next();
        }
    }
    return hash;
}
