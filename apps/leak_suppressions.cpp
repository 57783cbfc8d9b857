// Fontconfig, which Cairo uses for text, holds its settings by offsets that LeakSanitizer cannot follow, so
// they look lost. Only a sanitized build calls these.
extern "C" const char* __lsan_default_suppressions() { return "leak:libfontconfig\n"; }
extern "C" const char* __lsan_default_options() { return "print_suppressions=0"; }
