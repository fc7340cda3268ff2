mod output;
mod source;
