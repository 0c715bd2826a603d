// Emscripten makes this from bindings/.
declare function loadCore(): Promise<Record<string, (...values: unknown[]) => Reply>>;

type Reply = { value?: unknown; error?: string };
