/* Tries edits of a C or C++ solution; bench.hpp tells how. It is linked with the solution, takes
   over before any of that runs, and forks for each test. It must compile as C and as C++, and it
   avoids short library names such as `read`, which a solution may have taken for itself. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { most_switches = 1 << 16, most_tests = 256, most_bytes = 1 << 16 };

static int ways[most_switches];
static long* steps; /* shared with the child */
static long most_steps;

#ifdef __cplusplus
extern "C" {
#endif
int evade_way;

int evade_at(int which) {
  if (++*steps > most_steps) _exit(1);
  evade_way = ways[which];
  return evade_way;
}

/* AddressSanitizer calls this before its report, which would take long. */
void __asan_on_error(void) { _exit(1); }
#ifdef __cplusplus
}
#endif

static char* load(const char* path) {
  FILE* file = fopen(path, "rb");
  size_t size;
  char* text;
  if (!file || fseek(file, 0, SEEK_END) != 0) _exit(2);
  size = (size_t)ftell(file);
  text = (char*)calloc(size + 1, 1);
  rewind(file);
  if (!text || fread(text, 1, size, file) != size) _exit(2);
  fclose(file);
  return text;
}

static int have_same_words(const char* one, const char* other) {
  const char* const blanks = " \t\r\n";
  size_t length;
  do {
    one += strspn(one, blanks);
    other += strspn(other, blanks);
    length = strcspn(one, blanks);
    if (length != strcspn(other, blanks) || strncmp(one, other, length) != 0) return 0;
    one += length;
    other += length;
  } while (length > 0);
  return 1;
}

static void become_solution(int test, int output) {
  const char* input_file = getenv("EVADE_INPUT_FILE");
  /* Steps are not counted inside the library, so a timer stands behind them. */
  const long milliseconds = 100 + most_steps / 20000;
  struct itimerval timer;
  char path[64];
  snprintf(path, sizeof path, "../fix-tests/%d.in", test);
  if (input_file && *input_file) {
    unlink(input_file);
    if (symlink(path, input_file) != 0) _exit(1);
  }
  dup2(openat(AT_FDCWD, path, O_RDONLY), 0);
  dup2(output, 1);
  memset(&timer, 0, sizeof timer);
  timer.it_value.tv_sec = milliseconds / 1000;
  timer.it_value.tv_usec = milliseconds % 1000 * 1000;
  setitimer(ITIMER_PROF, &timer, NULL);
}

/* Whether the child ended well and wrote the answers. */
static int has_passed(pid_t child, int output, const char* answers) {
  static char text[most_bytes + 1];
  struct iovec place;
  int status = 1;
  ssize_t size;
  waitpid(child, &status, 0);
  place.iov_base = text;
  place.iov_len = most_bytes;
  size = readv(output, &place, 1);
  text[size < 0 ? 0 : size] = 0;
  return status == 0 && have_same_words(text, answers);
}

static void set_ways(char* setting, int on) {
  long which;
  while ((which = strtol(setting, &setting, 10)) > 0 && which < most_switches)
    ways[which] = on * (int)strtol(setting, &setting, 10);
}

/* Returns only in a child, which goes on to the solution's `main`. */
__attribute__((constructor(101))) static void drive(void) {
  static long limits[most_tests];
  static char* answers[most_tests];
  static int order[most_tests];
  char* job = load("job");
  char* line = strtok_r(job, "\n", &job);
  int tests, output[2];
  for (tests = 0; tests < most_tests && (limits[tests] = strtol(line, &line, 10)) > 0; ++tests) {
    char path[64];
    snprintf(path, sizeof path, "../fix-tests/%d.ans", tests);
    answers[tests] = load(path);
    order[tests] = tests;
  }
  steps =
      (long*)mmap(NULL, sizeof(long), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (steps == MAP_FAILED || pipe(output) != 0) _exit(2);
  fcntl(output[0], F_SETFL, O_NONBLOCK);
  fcntl(output[1], F_SETFL, O_NONBLOCK);
  dup2(openat(AT_FDCWD, "/dev/null", O_WRONLY), 2);

  while ((line = strtok_r(NULL, "\n", &job)) != NULL) {
    const int measures = strcmp(line, "0") == 0;
    int passed, failed;
    set_ways(line, 1);
    for (passed = 0; passed < tests; ++passed) {
      pid_t child;
      *steps = 0;
      most_steps = limits[order[passed]];
      child = fork();
      if (child < 0) _exit(2);
      if (child == 0) {
        become_solution(order[passed], output[1]);
        return;
      }
      failed = !has_passed(child, output[0], answers[order[passed]]);
      if (measures)
        dprintf(1, "%d %ld\n", failed ? passed : -1, *steps);
      else if (failed)
        break;
    }
    if (measures) break;
    set_ways(line, 0);
    failed = passed < tests ? order[passed] : -1;
    dprintf(1, "%d\n", failed);
    if (failed < 0) break;
    if (passed > 3) {
      memmove(order + 4, order + 3, (size_t)(passed - 3) * sizeof(int));
      order[3] = failed;
    }
  }
  _exit(0);
}
