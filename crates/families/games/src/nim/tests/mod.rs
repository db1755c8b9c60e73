mod oracle;
mod requests;
