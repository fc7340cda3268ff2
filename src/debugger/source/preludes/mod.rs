













mod SandTrace.java;
mod harness.py;
mod recorder.c;
mod recorder.py;

