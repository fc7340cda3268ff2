mod edit;
mod engine;
mod forms;
mod fuzz;
mod reader;
mod render;
mod wrapped;
