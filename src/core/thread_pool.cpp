#include <harrier/threads.hpp>

#if !defined(__wasm__) || defined(__EMSCRIPTEN_PTHREADS__)
#define HARRIER_HAS_THREADS
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>
#endif

namespace harrier {
namespace {

using Task = std::function<void(int)>;

void run_serially(int count, const Task& task) {
    for (int number = 0; number < count; ++number) task(number);
}

#ifdef HARRIER_HAS_THREADS

/// A step makes several calls in quick succession, and waking a thread takes longer than many of them. So a
/// worker stays awake for this long after its last task.
constexpr std::chrono::microseconds watchful_time{500};

class Pool {
public:
    explicit Pool(int threads) {
        workers_.reserve(static_cast<std::size_t>(threads) - 1);
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
        try {
            hire(threads - 1);
        } catch (const std::system_error&) {
            return;  // The system has no more threads to give, and those that did start can do it all.
        }
#else
        hire(threads - 1);
#endif
    }

    ~Pool() {
        announce([&] { is_closing_ = true; });
        for (std::thread& worker : workers_) worker.join();
    }

    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;

    void run(int count, const Task& task) {
        // A second caller, or a task that calls the pool itself, does its own work.
        if (count <= 1 || is_busy_.exchange(true)) return run_serially(count, task);
        task_ = &task;
        unfinished_ = count;
        announce([&] { unclaimed_ = count; });
        do_tasks();
        while (unfinished_ > 0) std::this_thread::yield();
        is_busy_ = false;
    }

private:
    void hire(int count) {
        for (int i = 0; i < count; ++i) {
            workers_.emplace_back([this] {
                while (wait_for_tasks()) do_tasks();
            });
        }
    }

    template <class Change>
    void announce(const Change& change) {
        {
            const std::lock_guard lock(mutex_);
            change();
        }
        news_.notify_all();
    }

    /// The caller waits for tasks and not for workers, so one that wakes late holds nothing up.
    void do_tasks() {
        int left = unclaimed_;
        while (left > 0) {
            if (!unclaimed_.compare_exchange_weak(left, left - 1)) continue;
            (*task_)(left - 1);
            --unfinished_;
            left = unclaimed_;
        }
    }

    /// False when the pool is closing.
    bool wait_for_tasks() {
        const auto has_news = [&] { return unclaimed_ > 0 || is_closing_; };
        const auto bedtime = std::chrono::steady_clock::now() + watchful_time;
        while (!has_news() && std::chrono::steady_clock::now() < bedtime) std::this_thread::yield();
        if (!has_news()) {
            std::unique_lock lock(mutex_);
            news_.wait(lock, has_news);
        }
        return !is_closing_;
    }

    std::vector<std::thread> workers_;
    std::mutex mutex_;
    std::condition_variable news_;
    const Task* task_ = nullptr;
    std::atomic<int> unclaimed_ = 0;
    std::atomic<int> unfinished_ = 0;
    std::atomic<bool> is_busy_ = false;
    std::atomic<bool> is_closing_ = false;
};

#endif

}  // namespace

ParallelFor thread_pool([[maybe_unused]] int threads) {
#ifdef HARRIER_HAS_THREADS
    if (threads > 1) {
        const auto pool = std::make_shared<Pool>(threads < 256 ? threads : 256);
        return [pool](int count, const Task& task) { pool->run(count, task); };
    }
#endif
    return run_serially;
}

}  // namespace harrier
