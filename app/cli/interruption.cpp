#include "app/cli/interruption.h"

#include <atomic>
#include <csignal>
#include <thread>

namespace hangtime::cli {
namespace {

// A signal handler may set this, but may not request a stop.
std::atomic<bool> wasInterrupted = false;

void noteInterruption(int signal) {
    wasInterrupted = true;
    std::signal(signal, SIG_DFL);
}

void watchForInterruption(const std::stop_token& exiting, std::stop_source* source) {
    while (!exiting.stop_requested() && !wasInterrupted)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    source->request_stop();
}

} // namespace

std::stop_token interruption() {
    static std::stop_source source;
    static const std::jthread watcher(watchForInterruption, &source);
    std::signal(SIGINT, noteInterruption);
    std::signal(SIGTERM, noteInterruption);
#ifdef SIGHUP
    std::signal(SIGHUP, noteInterruption);
#endif
    return source.get_token();
}

} // namespace hangtime::cli
