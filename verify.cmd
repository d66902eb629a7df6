@echo off
rem Checks the format, lints, checks types and runs every test. Arguments are passed on to Maven.
setlocal
cd /d "%~dp0"
call scripts\jdk.cmd || exit /b 1
for %%m in (assets inventory engine training app) do if exist %%m\target rmdir /s /q %%m\target
for %%c in (classes test-classes) do if exist installer\target\%%c rmdir /s /q installer\target\%%c
call mvnw.cmd --batch-mode --no-transfer-progress -Pchecks verify %*
exit /b %ERRORLEVEL%
