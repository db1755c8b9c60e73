mod requests;
mod search;
